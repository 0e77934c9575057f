// The list of keys.

import { el } from "../ui/dom.js";

/** @type {[keys: string[], does: string][]} */
const KEYS = [
  [["←", "↑", "↓", "→"], "Move"],
  [["Home", "End", "PgUp", "PgDn"], "Go to an edge"],
  [["Space", "Enter"], "Tent, grass, empty; with Shift, backwards"],
  [["T", "G", "Delete"], "Tent, grass or empty at once"],
  [["Shift + arrow"], "Paint grass, or pitch a tree's tent"],
  [["R", "C"], "Grass the rest of a finished row or column"],
  [["Ctrl/⌘ + Z"], "Undo; with Shift, redo"],
  [["H"], "Hint"],
  [["A"], "Apply the hint; with Shift, all like it"],
  [[",", "."], "Step back or on through a solve or chain"],
  [["K", "B"], "Set a checkpoint; go back to it"],
  [["+", "−"], "Zoom"],
  [["Esc"], "Dismiss"],
  [["?"], "This list"],
];

/** @returns {import("./panel.js").Panel} */
export function keysPanel() {
  const rows = KEYS.flatMap(([keys, does]) => [
    el("dt", {}, ...keys.flatMap((key) => [el("kbd", {}, key), " "])),
    el("dd", {}, does),
  ]);
  return { title: "Keys", body: [el("dl", { class: "keys" }, ...rows)] };
}
