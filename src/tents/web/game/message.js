// What the message card says and offers in each state.

import { squareName } from "../board/board.js";
import { duration } from "../ui/time.js";
import { capital, counted } from "../ui/words.js";
import { choiceName, labelOf } from "./origin.js";

/** @import {Square, Step} from "../board/board.js" */
/** @import {Standing} from "../keep/records.js" */
/** @import {Action} from "./actions.js" */
/** @import {Game} from "./game.js" */
/** @import {Note, State} from "./state.js" */

/** A button. One with an icon shows that alone, and is named by its label.
 * @typedef {{action: Action, label: string, icon?: string, primary?: boolean}} Offer */

/**
 * @typedef {object} Message
 * @property {string} [title]
 * @property {string} [text] read out, with the title, when it changes
 * @property {string} [tip] quiet text for when there is no news
 * @property {Offer[]} [offers]
 */

/** @type {Offer} */
const DISMISS = { action: "dismiss", label: "Dismiss", icon: "close" };
/** @type {Offer} */
const BACK = { action: "back", label: "Previous step", icon: "back" };
/** @type {Offer} */
const FORWARD = { action: "forward", label: "Next step", icon: "next", primary: true };
/** @type {Offer} */
const ANOTHER = { action: "deal", label: "Play another", primary: true };

/** @param {State} state @param {boolean} solved @returns {Message} */
export function messageOf(state, solved) {
  const { game, note, wait, standing } = state;
  if (wait) return { offers: [{ action: "cancel", label: "Cancel" }] };
  if (!game) return { offers: [{ action: "deal", label: "Deal a board", primary: true }] };
  if (note && note.kind !== "flaw") return noteMessage(note);
  if (solved && standing) {
    return {
      title: `Solved in ${duration(game.elapsed)}!`,
      text: winText(game, standing),
      offers: [ANOTHER, { action: "copyResult", label: "Copy my result" }],
    };
  }
  return quietMessage(game, state);
}

/** @param {Exclude<Note, {kind: "flaw"}>} note @returns {Message} */
function noteMessage(note) {
  switch (note.kind) {
    case "hint":
      return hintMessage(note);
    case "check":
      return checkMessage(note.wrong);
    case "walk": {
      const frame = note.frames.at(note.at);
      const offers = [BACK, FORWARD, { ...DISMISS, label: "Back to my marks" }];
      if (!frame) return { title: "The end.", text: note.ending, offers };
      const title = `Step ${frame.done + 1} of ${note.steps.length}.`;
      const { text } = frame.step;
      return { title, text, offers, ...linkMessage(frame.step, frame.link) };
    }
    case "copy": {
      /** @type {Offer[]} */
      const puzzLink = [{ action: "copyPuzzLink", label: "Copy the puzz.link form" }];
      return { text: note.text, offers: [...(note.offerPuzzLink ? puzzLink : []), DISMISS] };
    }
  }
}

/** @param {Extract<Note, {kind: "hint"}>} hint @returns {Message} */
function hintMessage({ step, alike, gentle, link }) {
  const { tents, grass, text, chain } = step;
  const [square] = [...tents, ...grass];
  if (gentle) {
    return {
      text: `Look at the highlighted squares, ${whereabouts([square, ...step.focus])}.`,
      offers: [{ action: "hint", label: "Tell me the move", primary: true }, DISMISS],
    };
  }
  if (link !== null) return { ...linkMessage(step, link), offers: [BACK, FORWARD, DISMISS] };
  if (step.technique === "mistake" && step.focus.length) {
    return { text, offers: [{ action: "apply", label: "Remove it", primary: true }, DISMISS] };
  }
  if (!square) return { text, offers: [DISMISS] };
  /** @type {Offer[]} */
  const offers = [{ action: "apply", label: "Apply", primary: true }];
  const many = alike.tents.length + alike.grass.length;
  if (chain?.length) offers.push({ action: "forward", label: "Follow the chain" });
  if (many > 1) offers.push({ action: "applyAlike", label: `Apply all ${many} like it` });
  const title = `${capital(squareName(square))}: ${tents.length ? "tent" : "grass"}.`;
  return { title, text, offers: [...offers, DISMISS] };
}

/** @param {Step} step @param {number | null} link @returns {Message} */
const linkMessage = ({ chain = [] }, link) =>
  link === null
    ? {}
    : { title: `What if, ${link + 1} of ${chain.length}.`, text: chain[link].text };

/** Such as "in rows 2 to 4 and column 6". @param {Square[]} squares */
function whereabouts(squares) {
  const spans = ["row", "column"].map((line, axis) => {
    const numbers = squares.map((square) => square[axis] + 1);
    const [first, last] = [Math.min(...numbers), Math.max(...numbers)];
    return first === last ? `${line} ${first}` : `${line}s ${first} to ${last}`;
  });
  return `in ${spans.join(" and ")}`;
}

/** @param {Square[]} wrong @returns {Message} */
function checkMessage(wrong) {
  if (!wrong.length) return { text: "None of your marks is wrong.", offers: [DISMISS] };
  const one = wrong.length === 1;
  return {
    title: `${counted(wrong.length, "mark")} ${one ? "is" : "are"} wrong.`,
    text: `${one ? "It is" : "The first is"} at ${squareName(wrong[0])}.`,
    offers: [
      { action: "removeWrong", label: `Remove ${one ? "it" : "them"}`, primary: true },
      DISMISS,
    ],
  };
}

/** @param {Game} game @param {Standing} standing */
function winText({ origin, elapsed, helped }, { first, best, streak }) {
  if (first && first.elapsed !== elapsed) {
    return `Your first solve of this board, in ${duration(first.elapsed)}, is the one that counts.`;
  }
  if (origin.kind === "daily" && streak) return `Your daily streak is ${counted(streak, "day")}.`;
  if (origin.kind !== "dealt") return "Every tree has its tent.";
  const record = best === null ? "" : ` Your best for ${choiceName(origin)} is ${duration(best)}.`;
  if (helped) return `You had help, so this sets no best time.${record}`;
  if (best === null || elapsed < best) return `That is a new best time for ${choiceName(origin)}.`;
  return record.trim();
}

/** @param {Game} game @param {State} state @returns {Message} */
function quietMessage(game, { count, setDown, standing, alerts }) {
  /** @type {Offer[]} */
  const offers = [];
  if (game.checkpoint !== null) {
    return {
      tip: "Checkpoint set. Try an idea: the marks that you make now are outlined.",
      offers: [
        { action: "returnToCheckpoint", label: "Go back to it", primary: true },
        { action: "dropCheckpoint", label: "Keep these marks" },
      ],
    };
  }
  if (setDown) {
    const name = labelOf(setDown.origin, setDown.board).join(" ");
    offers.push({ action: "resumeSetDown", label: `Back to ${name}` });
  }
  if (alerts.length || count?.status === "counting") return { offers };
  if (count?.grade && !game.past.length) {
    const reach =
      count.grade === "basic" ? "The five reasons finish it" : "It goes beyond the five reasons";
    return {
      tip: `This board has one solution, and its grade is ${count.grade}. ${reach}.`,
      offers,
    };
  }
  const best = standing?.best ? ` Your best here is ${duration(standing.best)}.` : "";
  return { tip: tipFor(game) + best, offers };
}

const RULES =
  "Give each tree a tent beside it. Tents never touch, even at a corner, and each number " +
  "counts the tents in its line. Tap for a tent, and again for grass.";

const TIPS = [
  "Drag across squares to paint grass. Start on grass to wipe it.",
  "Drag from a tree to pitch its tent and tie the two together.",
  "Tap a finished number to grass the rest of its line.",
  "Press and hold, or right-click, to go straight to grass.",
  "Set a checkpoint to try an idea and come back.",
];

/** The rules at first, then one tip a board, so that nothing flickers during play.
 * @param {Game} game */
const tipFor = ({ past, board }) =>
  past.length
    ? TIPS[board.trees.reduce((sum, [row, col]) => sum + row + col, 0) % TIPS.length]
    : RULES;
