// The editor's undo history. It lasts as long as the page, and the draft itself survives a reload.

import { read, write } from "../keep/storage.js";
import { blank, isSide } from "./draft.js";

/** @import {Board} from "../board/board.js" */

const STORED_AS = "draft";

/** @param {any} value @returns {value is Board} */
function isBoard(value) {
  /** @param {any} clues @param {number} length */
  const areClues = (clues, length) =>
    Array.isArray(clues) &&
    clues.length === length &&
    clues.every((clue) => clue === null || (Number.isInteger(clue) && clue >= 0));
  /** @param {any} place @param {number} side */
  const fits = (place, side) => Number.isInteger(place) && place >= 0 && place < side;
  /** @param {any} squares */
  const areSquares = (squares) =>
    Array.isArray(squares) &&
    squares.every((at) => Array.isArray(at) && fits(at[0], value.rows) && fits(at[1], value.cols));
  return (
    isSide(value?.rows) &&
    isSide(value.cols) &&
    areClues(value.row_clues, value.rows) &&
    areClues(value.col_clues, value.cols) &&
    [value.trees, value.tents, value.grass].every(areSquares)
  );
}

class Drafts {
  /** @type {Board[]} */
  #boards = [read(STORED_AS, isBoard) ?? blank(8, 8)];
  #at = 0;

  get board() {
    return this.#boards[this.#at];
  }

  /** @param {Board} board */
  change(board) {
    if (JSON.stringify(board) === JSON.stringify(this.board)) return;
    this.#boards.splice(this.#at + 1, Infinity, board);
    this.step(1);
  }

  /** @param {1 | -1} way redo or undo */
  canStep(way) {
    return this.#at + way in this.#boards;
  }

  /** @param {1 | -1} way */
  step(way) {
    if (!this.canStep(way)) return;
    this.#at += way;
    write(STORED_AS, this.board);
  }
}

export const drafts = new Drafts();
