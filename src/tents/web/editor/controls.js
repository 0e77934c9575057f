// The editor's own controls: the size, the tools, and the number pad for clues.

import { cluesOf, MAX_SIDE } from "../board/board.js";
import { el, icon, setAttribute, setText } from "../ui/dom.js";
import { mostTents } from "./draft.js";

/** @import {Board} from "../board/board.js" */
/** @import {CluePlace, Tool} from "./draft.js" */

/** @param {string} label @param {string} art @param {() => unknown} onclick */
export const iconButton = (label, art, onclick) =>
  el(
    "button",
    { type: "button", class: "button square", "aria-label": label, title: label, onclick },
    icon(art),
  );

/** @param {string} name "Columns" or "Rows" @param {(side: number) => void} resize */
export function sideControl(name, resize) {
  const input = el("input", { type: "number", class: "field", min: 1, max: MAX_SIDE });
  input.addEventListener("change", () => resize(input.valueAsNumber));
  /** @param {string} word @param {string} art @param {number} by */
  const stepper = (word, art, by) =>
    iconButton(`${word} ${name.toLowerCase()}`, art, () => resize(input.valueAsNumber + by));
  const element = el(
    "div",
    { class: "editor-side" },
    stepper("Fewer", "minus", -1),
    el("label", {}, el("span", {}, name), input),
    stepper("More", "plus", 1),
  );
  /** @param {number} side */
  const show = (side) => {
    input.valueAsNumber = side;
  };
  return { element, show };
}

/** @type {Record<Tool, string>} */
const TOOL_NAMES = { tree: "Tree", tent: "Tent", grass: "Grass" };

/** @param {(tool: Tool) => void} choose */
export function toolControl(choose) {
  const tools = /** @type {Tool[]} */ (Object.keys(TOOL_NAMES));
  const buttons = tools.map((tool) =>
    el(
      "button",
      { type: "button", class: "button", onclick: () => choose(tool) },
      tool === "grass" ? el("span", { class: "editor-art dot" }) : icon(tool, "editor-art"),
      TOOL_NAMES[tool],
    ),
  );
  const element = el("fieldset", { class: "editor-tools", "aria-label": "A tap puts" }, ...buttons);
  /** @param {Tool} chosen */
  function show(chosen) {
    for (const [index, tool] of tools.entries()) {
      setAttribute(buttons[index], "aria-pressed", `${tool === chosen}`);
    }
  }
  return { element, show };
}

/** One key for every clue that a line can have, so that any clue is one tap.
 * @param {(clue: number | null) => void} enter */
export function cluePad(enter) {
  const legend = el("legend", { "aria-live": "polite" });
  const keys = el("div", { class: "editor-keys" });
  const element = el("fieldset", { class: "editor-pad" }, legend, keys);
  /** @param {number | null} clue */
  const key = (clue) =>
    el(
      "button",
      { type: "button", class: "button", onclick: () => enter(clue) },
      `${clue ?? "None"}`,
    );

  /** @param {Board} board @param {CluePlace | null} aim */
  function show(board, aim) {
    const most = Math.max(mostTents(board, "row"), mostTents(board, "col"));
    const clues = [null, ...Array(most + 1).keys()];
    if (keys.children.length !== clues.length) keys.replaceChildren(...clues.map(key));
    keys.hidden = !aim;
    setText(legend, aim ? captionOf(board, aim) : "Tap any clue to change it");
  }
  return { element, show };
}

/** @param {Board} board @param {CluePlace} aim */
function captionOf(board, { line, index }) {
  const clue = cluesOf(board, line)[index];
  const name = `Clue of ${line === "row" ? "row" : "column"} ${index + 1}`;
  return clue === null ? name : `${name}, now ${clue}`;
}
