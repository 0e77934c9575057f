// What a lesson says about the marks on its board. It is told the answer, so it never waits.

import { indexOf, indexSet, squareName } from "../board/board.js";
import { marksOf, squaresIn, stateAt, stateOf, withMarks } from "../board/marks.js";
import { judge } from "../board/rules.js";
import { counted } from "../ui/words.js";

/** @import {Square} from "../board/board.js" */
/** @import {Marks} from "../board/marks.js" */
/** @import {Lesson} from "./course.js" */
/** @import {Diagram} from "./diagram.js" */

/**
 * @typedef {object} Advice
 * @property {"task" | "slip" | "praise" | "won"} tone
 * @property {string} text
 * @property {Square[]} [slips] the marks that it is about
 */

/** @type {[import("../board/rules.js").Rule, string][]} */
const BROKEN = [
  ["touching", "Tents never touch, not even at a corner."],
  ["no-tree", "A tent needs a tree above, below, left or right of it."],
  ["line-over", "That is one tent more than the red clue allows."],
];

/** The lesson's move, less the squares that are already marked.
 * @param {Diagram} diagram @param {Marks} marks */
export const restOfMove = ({ board, move }, marks) => ({
  ...move,
  tents: move.tents.filter((square) => stateAt(board, marks, square) !== "tent"),
  grass: move.grass.filter((square) => stateAt(board, marks, square) !== "grass"),
});

/** @param {Diagram} diagram @param {Marks} marks */
export function stillToMark(diagram, marks) {
  const { tents, grass } = restOfMove(diagram, marks);
  return tents.length + grass.length;
}

/** @param {Diagram["move"]} move */
export function framedSquares({ tents, grass }) {
  const squares = tents.length + grass.length > 1 ? "each framed square" : "the framed square";
  return tents.length ? `Pitch a tent on ${squares}.` : `Mark ${squares} as grass.`;
}

/** A move's squares in words, for a player who cannot see them light up.
 * @param {Diagram["move"]} move */
export const namedSquares = ({ tents, grass }) =>
  `Framed: ${[...tents, ...grass].map(squareName).join("; ")}.`;

/** The marks that came with the board stay, so that a stray tap cannot spoil the lesson.
 * @param {Diagram} diagram @param {Marks} marks @returns {Marks} */
export const withGivenMarks = ({ board }, marks) =>
  [...marksOf(board)]
    .map((given, at) =>
      ["empty", stateOf(marks[at])].includes(stateOf(given)) ? marks[at] : given,
    )
    .join("");

/** @param {Lesson} lesson @param {Diagram} diagram @param {Marks} marks @returns {Advice} */
export function advise(lesson, diagram, marks) {
  const { board, move } = diagram;
  if (judge(withMarks(board, marks)).solved)
    return { tone: "won", text: "Every tree has its tent." };
  const slip = slipIn(diagram, marks);
  if (slip) return slip;
  const left = stillToMark(diagram, marks);
  if (!left) return { tone: "praise", text: "Finish the board, or move on." };
  if (left < move.tents.length + move.grass.length) {
    return { tone: "task", text: `Good. ${counted(left, "more square")} like that.` };
  }
  const given = marksOf(board);
  const aside = [...marks].some((sign, at) => stateOf(sign) !== stateOf(given[at]));
  const lead = aside ? "That is right, but it is not this lesson's move. " : "";
  return { tone: "task", text: lead + lesson.task };
}

/** @param {Diagram} diagram @param {Marks} marks @returns {Advice | undefined} */
function slipIn({ board, move, answer }, marks) {
  const [camp, taught] = [indexSet(board, answer), indexSet(board, [...move.tents, ...move.grass])];
  const tent = squaresIn(board, marks, "tent").find((at) => !camp.has(indexOf(board, at)));
  const square =
    tent ?? squaresIn(board, marks, "grass").find((at) => camp.has(indexOf(board, at)));
  if (!square) return;
  /** @param {string} text @returns {Advice} */
  const about = (text) => ({ tone: "slip", text, slips: [square] });
  const where = squareName(square);
  if (taught.has(indexOf(board, square))) {
    return about(
      tent
        ? "That is the right square, but it is grass. Tap it once more."
        : "That is the right square, but it is a tent. Tap it twice more.",
    );
  }
  if (!tent) return about(`Nothing rules out a tent at ${where}. Tap it to clear the grass.`);
  const { errors } = judge(withMarks(board, marks));
  const why = BROKEN.find(([rule]) => indexSet(board, errors[rule]).has(indexOf(board, tent)));
  const reason = why?.[1] ?? "That breaks no rule yet, but it leads to a dead end.";
  return about(`${reason} Undo the tent at ${where}, or tap it again for grass.`);
}
