// The menu: everything that has no button of its own beside the board.

import { el, icon } from "../ui/dom.js";

/** @type {[import("../game/actions.js").Action, art: string, label: string][]} */
const ITEMS = [
  ["boards", "new", "Choose a board"],
  ["calendar", "calendar", "Past dailies"],
  ["showSolve", "steps", "Show me the solve"],
  ["lessons", "book", "Lessons"],
  ["editor", "pencil", "Editor"],
  ["transfer", "transfer", "Open or export"],
  ["records", "medal", "Records"],
  ["print", "print", "Print"],
  ["settings", "sliders", "Settings"],
  ["keys", "keys", "Keys"],
];

/** @returns {import("./panel.js").Panel} */
export function menuPanel() {
  const buttons = ITEMS.map(([action, art, label]) =>
    el("button", { type: "button", class: "entry", "data-action": action }, icon(art), label),
  );
  return { title: "Menu", body: [el("div", { class: "pairs menu" }, ...buttons)] };
}
