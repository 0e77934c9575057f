// What the card says while there is no news: the rules for a newcomer, and tips for the rest.

import { squaresIn } from "../../board/marks.js";
import { duration } from "../../ui/time.js";
import { labelOf } from "../origin.js";

/** @import {Rule, Verdict} from "../../board/rules.js" */
/** @import {Game} from "../game.js" */
/** @import {State} from "../state.js" */
/** @import {Message, Offer} from "./offers.js" */

const RULES =
  "Give each tree a tent beside it. Tents never touch, even at a corner, and each number " +
  "counts the tents in its line. Tap for a tent, and again for grass.";

const ZOOMED_SIDE = 20;
const ZOOMING = matchMedia("(pointer: coarse)").matches
  ? "Pinch to zoom. Two fingers move the board, and one finger plays."
  : "Zoom with the + and − buttons, or Ctrl and the wheel. The wheel alone moves the board.";

/** @type {[Rule, string][]} */
const WHY_RED = [
  ["no-tree", "A tent stands directly above, below, left or right of its tree."],
  ["touching", "Tents never touch, even at a corner."],
  ["line-over", "A line holds only as many tents as its number says."],
];

const TIPS = [
  "Drag across squares to paint grass. Start on grass to wipe it.",
  "Drag from a tree to pitch its tent and tie the two together.",
  "Tap a finished number to grass the rest of its line.",
  "Press and hold, or right-click, to go straight to grass.",
  "Set a checkpoint to try an idea and come back.",
];

/** @type {Offer[]} */
const AT_CHECKPOINT = [
  { action: "returnToCheckpoint", label: "Go back to it", primary: true },
  { action: "dropCheckpoint", label: "Keep these marks" },
];

/** @param {Game} game @param {Verdict} verdict @param {State} state @returns {Message} */
export function quietMessage(game, verdict, state) {
  const crowded = state.alerts.length || verdict.falseWin || state.count?.status === "counting";
  return { tip: crowded ? "" : tipFor(game, verdict, state), offers: offersFor(game, state) };
}

/** @param {Game} game @param {State} state @returns {Offer[]} */
function offersFor({ origin, checkpoint, past }, { setDown, standing, alerts, count }) {
  if (checkpoint !== null) return AT_CHECKPOINT;
  // Playing a dealt board is moving on, where a link or a daily is only a visit.
  if (setDown && (origin.kind !== "dealt" || !past.length)) {
    const name = labelOf(setDown.origin, setDown.board).join(" ");
    return [{ action: "resumeSetDown", label: `Back to ${name}` }];
  }
  if (count?.status === "none") return [{ action: "deal", label: "Play another" }];
  const unsure = standing?.newcomer && !past.length && !alerts.length;
  return unsure ? [{ action: "lessons", label: "Take the tutorial" }] : [];
}

/** @param {Game} game @param {Verdict} verdict @param {State} state */
function tipFor({ board, marks, past, checkpoint }, { errors }, { count, standing, settings }) {
  if (checkpoint !== null) {
    return "Checkpoint set. Try an idea: the marks that you make now are outlined.";
  }
  if (count?.status === "none") return "This board has no solution, so it cannot be finished.";
  if (count?.status === "multiple") return "This board has several solutions. Any of them wins.";
  if (count?.grade && !past.length) {
    const reach =
      count.grade === "basic" ? "The five reasons finish it" : "It goes beyond the five reasons";
    return `This board has one solution, and its grade is ${count.grade}. ${reach}.`;
  }
  const broken = settings.showErrors && WHY_RED.find(([rule]) => errors[rule].length);
  if (standing?.newcomer && broken) return `${broken[1]} Tap a red tent to turn it to grass.`;
  if (!broken && squaresIn(board, marks, "tent").length >= board.trees.length) {
    return "All the tents are pitched, but not all in the right place. Check shows which.";
  }
  if (Math.max(board.rows, board.cols) >= ZOOMED_SIDE) return ZOOMING;
  if (standing?.newcomer) return RULES;
  // One tip a board, so that nothing flickers during play.
  const tip = TIPS[board.trees.reduce((sum, [row, col]) => sum + row + col, 0) % TIPS.length];
  return standing?.best ? `${tip} Your best here is ${duration(standing.best)}.` : tip;
}
