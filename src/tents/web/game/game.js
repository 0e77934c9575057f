// One game: a board, its marks and their history. Every change makes a new game.

import { bare } from "../board/board.js";
import { marksOf, squaresIn } from "../board/marks.js";
import { judge } from "../board/rules.js";

/** @import {Board} from "../board/board.js" */
/** @import {Marks} from "../board/marks.js" */
/** @import {Origin} from "./origin.js" */

/** The squares that one gesture changed, each with its sign before and after.
 * @typedef {[index: number, before: string, after: string][]} Move */

/**
 * @typedef {object} Game
 * @property {string} id the same whenever this board comes from this kind of origin
 * @property {Origin} origin
 * @property {Board} board without marks
 * @property {Marks} marks
 * @property {Move[]} past
 * @property {Move[]} future undone moves; the last is the next to redo
 * @property {Marks | null} checkpoint
 * @property {number} elapsed milliseconds
 * @property {boolean} helped by a hint, a check or the shown solve
 */

/** @param {Board} board @param {Origin} origin @returns {Game} */
export const newGame = (board, origin) => ({
  id: origin.kind === "daily" ? dailyId(origin.date) : `${origin.kind}-${digest(board)}`,
  origin,
  board: bare(board),
  marks: marksOf(bare(board)),
  past: [],
  future: [],
  checkpoint: null,
  elapsed: 0,
  helped: false,
});

/** @param {string} date */
export const dailyId = (date) => `daily-${date}`;

/** 64-bit FNV-1a. It names stored games and solves, so it can never change. @param {Board} board */
function digest(board) {
  let hash = 0xcbf29ce484222325n;
  for (const sign of JSON.stringify([board.row_clues, board.col_clues, marksOf(bare(board))])) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(sign.charCodeAt(0))) * 0x100000001b3n);
  }
  return hash.toString(36);
}

/** @param {Game} game */
export function isSolved({ board, marks }) {
  const tents = squaresIn(board, marks, "tent");
  return tents.length === board.trees.length && judge({ ...board, tents }).solved;
}

/** Begun, and not finished. @param {Game} game */
export const inProgress = (game) => game.past.length + game.future.length > 0 && !isSolved(game);

/** One move, however many squares it changes.
 * @param {Game} game @param {Marks} marks @returns {Game} */
export function moveTo(game, marks) {
  if (marks === game.marks) return game;
  /** @type {Move} */
  const move = [];
  for (let index = 0; index < marks.length; index++) {
    if (marks[index] !== game.marks[index]) move.push([index, game.marks[index], marks[index]]);
  }
  return { ...game, marks, past: [...game.past, move], future: [] };
}

/** @param {Game} game @returns {Game} */
export function undo(game) {
  const move = game.past.at(-1);
  if (!move) return game;
  const marks = played(game.marks, move, "back");
  return { ...game, marks, past: game.past.slice(0, -1), future: [...game.future, move] };
}

/** @param {Game} game @returns {Game} */
export function redo(game) {
  const move = game.future.at(-1);
  if (!move) return game;
  const marks = played(game.marks, move, "forward");
  return { ...game, marks, past: [...game.past, move], future: game.future.slice(0, -1) };
}

/** @param {Marks} marks @param {Move} move @param {"back" | "forward"} way */
function played(marks, move, way) {
  const signs = marks.split("");
  for (const [index, before, after] of move) signs[index] = way === "back" ? before : after;
  return signs.join("");
}

/** A move like any other, so it can be undone. The clock starts again only after a win.
 * @param {Game} game @returns {Game} */
export const restart = (game) => ({
  ...moveTo(game, marksOf(game.board)),
  checkpoint: null,
  elapsed: isSolved(game) ? 0 : game.elapsed,
});

/** @param {Game} game @returns {Game} */
export const setCheckpoint = (game) => ({ ...game, checkpoint: game.marks });

/** @param {Game} game @returns {Game} */
export const dropCheckpoint = (game) => ({ ...game, checkpoint: null });

/** @param {Game} game @returns {Game} */
export const returnToCheckpoint = (game) =>
  dropCheckpoint(moveTo(game, game.checkpoint ?? game.marks));
