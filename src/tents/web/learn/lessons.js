// The list of lessons, and the way from each to the next.

import { button, el, icon, loadStyles } from "../ui/dom.js";
import { CHAPTERS, LESSONS } from "./course.js";
import { LessonView } from "./lesson.js";
import { lessonsDone } from "./progress.js";

/** @import {Host} from "../ui/views.js" */
/** @import {Chapter, Lesson} from "./course.js" */

/** @param {HTMLElement} container @param {Host} host */
export async function mount(container, host) {
  await loadStyles(new URL("./lessons.css", import.meta.url));
  /** @type {LessonView | null} */
  let playing = null;

  /** @param {HTMLElement} page @param {LessonView | null} lesson */
  function turnTo(page, lesson) {
    playing?.stop();
    playing = lesson;
    const arriving = !container.firstChild;
    container.replaceChildren(page);
    scrollTo(0, 0);
    if (!arriving) page.querySelector("h2")?.focus({ preventScroll: true });
  }

  /** @param {Lesson} lesson */
  function begin(lesson) {
    const number = LESSONS.indexOf(lesson) + 1;
    const next = LESSONS.at(number);
    const onward = next ? button("Next lesson", () => begin(next)) : button("Done", list);
    const view = new LessonView(lesson, onward);
    const header = el(
      "div",
      { class: "lesson-head" },
      el("p", { class: "soft" }, `Lesson ${number} of ${LESSONS.length}`),
      el("h2", { tabindex: -1 }, lesson.title),
      button("All lessons", list, "small"),
    );
    const unseen = el("span", { class: "unseen" }, " A blue square is read out as “evidence”.");
    const idea = el("p", { class: "lesson-idea" }, lesson.idea, unseen);
    turnTo(el("div", { class: "lesson" }, header, idea, ...view.parts), view);
  }

  function list() {
    const done = lessonsDone();
    const chapters = CHAPTERS.map((chapter) => chapterOf(chapter, done, begin));
    turnTo(el("div", { class: "lessons" }, summaryOf(done, begin, host), ...chapters), null);
  }

  list();
  return () => playing?.stop();
}

/** @param {string[]} done @param {(lesson: Lesson) => void} begin @param {Host} host */
function summaryOf(done, begin, host) {
  const [next, ...later] = LESSONS.filter(({ id }) => !done.includes(id));
  const count = next ? LESSONS.length - later.length - 1 : LESSONS.length;
  const label = `${count} of ${LESSONS.length} done`;
  return el(
    "div",
    { class: "lessons-summary" },
    el("h2", { tabindex: -1 }, next ? "One idea, one small board" : "You know every technique"),
    el(
      "p",
      {},
      el("progress", { max: LESSONS.length, value: count, "aria-hidden": "true" }),
      label,
    ),
    next
      ? button(
          count ? `Continue: ${next.title}` : "Start the tutorial",
          () => begin(next),
          "primary",
        )
      : button("Go and play", host.close, "primary"),
  );
}

/** @param {Chapter} chapter @param {string[]} done @param {(lesson: Lesson) => void} begin */
function chapterOf({ title, about, lessons }, done, begin) {
  /** @param {Lesson} lesson */
  function entry(lesson) {
    const finished = done.includes(lesson.id);
    const badge = finished ? icon("check") : `${LESSONS.indexOf(lesson) + 1}`;
    return el(
      "button",
      { type: "button", class: "button", "data-done": finished, onclick: () => begin(lesson) },
      el("span", { class: "lessons-badge", "aria-hidden": "true" }, badge),
      lesson.title,
      finished && el("span", { class: "unseen" }, ", done"),
    );
  }
  return el(
    "section",
    {},
    el("h2", {}, title),
    el("p", { class: "soft" }, about),
    el("ol", {}, ...lessons.map((lesson) => el("li", {}, entry(lesson)))),
  );
}
