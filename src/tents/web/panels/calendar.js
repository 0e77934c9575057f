// The calendar of daily boards.

import { dailyId, inProgress } from "../game/game.js";
import { openDaily } from "../game/opening.js";
import { allSolves, streaks } from "../keep/records.js";
import { savedGames } from "../keep/saves.js";
import { el, icon } from "../ui/dom.js";
import { dateOf, dayName, dayOf, duration, today } from "../ui/time.js";
import { leavingFor, tally } from "./controls.js";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/** @returns {import("./panel.js").Panel} */
export function calendarPanel() {
  const dailies = allSolves().filter(({ origin }) => origin.kind === "daily");
  const begun = savedGames().filter(inProgress);
  const { current, longest } = streaks(dailies, today());
  const month = dateOf(today());
  month.setDate(1);

  const title = el("h3", { "aria-live": "polite" });
  const days = el("div", { class: "days" });
  const [previous, next] = [turner("Previous month", "back", -1), turner("Next month", "next", 1)];

  /** @param {string} label @param {string} art @param {number} months */
  function turner(label, art, months) {
    const onclick = () => {
      month.setMonth(month.getMonth() + months);
      draw();
    };
    return el(
      "button",
      { type: "button", class: "button", "aria-label": label, onclick },
      icon(art),
    );
  }

  /** @param {Date} date */
  function dayButton(date) {
    const day = dayOf(date);
    const solve = dailies.find(({ id }) => id === dailyId(day));
    const unfinished = begun.some(({ id }) => id === dailyId(day));
    const progress = solve ? `, solved in ${duration(solve.elapsed)}` : unfinished ? ", begun" : "";
    const attributes = {
      type: "button",
      class: solve ? "solved" : unfinished && "begun",
      disabled: day > today(),
      title: dayName(day) + progress,
      "aria-label": dayName(day) + progress,
      "aria-current": day === today() && "date",
      onclick: leavingFor(() => openDaily(day)),
    };
    return el("button", attributes, `${date.getDate()}`, solve && icon("tent", "pitched"));
  }

  function draw() {
    const [year, index] = [month.getFullYear(), month.getMonth()];
    const length = new Date(year, index + 1, 0).getDate();
    const buttons = Array.from({ length }, (_, day) =>
      dayButton(new Date(year, index, day + 1, 12)),
    );
    buttons[0].style.setProperty("grid-column", `${month.getDay() || WEEKDAYS.length}`);
    const names = WEEKDAYS.map((name) =>
      el("span", { class: "soft", "aria-hidden": "true" }, name),
    );
    days.replaceChildren(...names, ...buttons);
    title.textContent = month.toLocaleDateString("en-GB", { month: "long", year: "numeric" });
    next.disabled = dayOf(new Date(year, index + 1, 1, 12)) > today();
  }
  draw();

  const figures = tally([
    [current, "day streak"],
    [longest, "longest streak"],
    [dailies.length, "solved"],
  ]);
  const note = el(
    "p",
    { class: "soft" },
    "A daily adds to the streak when it is solved on its own day.",
  );
  const body = [figures, el("div", { class: "month" }, previous, title, next), days, note];
  return { title: "Past dailies", body };
}
