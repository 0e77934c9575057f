// Typing a board in as it is read: each sign fills a place and moves on to the next.

import { ARROW_KEYS } from "../input/keyboard.js";
import { within } from "../ui/dom.js";
import { mostTents, withClue, withSquares } from "./draft.js";
import { clueAt, following, isPlace, placeOf } from "./places.js";

/** @import {Board, Square} from "../board/board.js" */
/** @import {SquareState} from "../board/marks.js" */
/** @import {CluePlace} from "./draft.js" */
/** @import {Place} from "./places.js" */

/**
 * @typedef {object} Desk
 * @property {() => Board} board
 * @property {() => Place} place the focused place, or the board's cursor if the focus is elsewhere
 * @property {() => CluePlace | null} aim the clue that a number goes to
 * @property {(board: Board) => void} change
 * @property {(place: Place) => void} focus
 * @property {(square: Square) => void} useTool
 * @property {(way: 1 | -1) => void} step redo or undo
 */

/** @type {Record<string, SquareState>} */
const SQUARE_KEYS = { t: "tree", a: "tent", g: "grass", "~": "grass", ".": "empty", "-": "empty" };
const SEPARATORS = [" ", ",", "Enter"];

export class Typist {
  /** Set while signs are typed in a row, when a space or a comma only separates them.
   * `tens` is a clue that is waiting for its second digit.
   * @type {{tens?: number} | null} */
  #run = null;
  #desk;

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
  }

  /** A tap came between two keys. */
  interrupt() {
    this.#run = null;
  }

  /** @param {KeyboardEvent} event */
  hear(event) {
    if (within(event, "input") || event.altKey || event.key === "Shift") return;
    const command = event.ctrlKey || event.metaKey;
    if (command ? this.#undoKey(event) : this.#key(event.key, !!within(event, ".board"))) {
      event.preventDefault();
    }
  }

  /** @param {KeyboardEvent} event */
  #undoKey({ key, shiftKey }) {
    const letter = key.toLowerCase();
    if (letter !== "z" && letter !== "y") return false;
    this.interrupt();
    this.#desk.step(letter === "y" || shiftKey ? 1 : -1);
    return true;
  }

  /** @param {string} key @param {boolean} onBoard @returns {boolean} whether it meant anything */
  #key(key, onBoard) {
    const desk = this.#desk;
    const run = this.#run;
    const waiting = Boolean(run?.tens);
    this.#run = null;
    if (/^\d$/.test(key)) return this.#digit(Number(key), run?.tens);
    if (run && SEPARATORS.includes(key)) {
      if (waiting) this.#advance(desk.place());
      this.#run = {};
      return true;
    }
    const state = SQUARE_KEYS[key.toLowerCase()];
    if (waiting && (state || key === "?")) this.#advance(desk.place());
    const place = desk.place();
    if (key === "?" || (state === "empty" && clueAt(place))) return this.#clue(null);
    if (state && !clueAt(place)) {
      desk.change(withSquares(desk.board(), [place], state));
      this.#advance(place);
      this.#run = {};
      return true;
    }
    if (key === "Backspace" && onBoard) {
      return this.#clear(waiting ? place : following(desk.board(), place, -1));
    }
    return onBoard && this.#boardKey(key, place);
  }

  /** @param {string} key @param {Place} place */
  #boardKey(key, place) {
    const desk = this.#desk;
    if (key === "Delete") return this.#clear(place);
    if (Object.hasOwn(ARROW_KEYS, key)) {
      /** @type {Place} */
      const to = [place[0] + ARROW_KEYS[key][0], place[1] + ARROW_KEYS[key][1]];
      if (isPlace(desk.board(), to)) desk.focus(to);
      return true;
    }
    if (key !== " " && key !== "Enter") return false;
    if (clueAt(place)) this.#advance(place);
    else desk.useTool(place);
    return true;
  }

  /** A clue waits for a second digit only in a line long enough to hold that many tents.
   * @param {number} digit @param {number} [tens] @returns {boolean} */
  #digit(digit, tens) {
    const aim = this.#desk.aim();
    if (!aim) return false;
    const most = mostTents(this.#desk.board(), aim.line);
    const clue = (tens ?? 0) * 10 + digit;
    if (!tens || clue <= most) return this.#clue(clue, clue * 10 <= most ? clue : 0);
    this.#advance(placeOf(aim));
    return this.#digit(digit);
  }

  /** @param {number | null} clue @param {number} [tens] */
  #clue(clue, tens = 0) {
    const desk = this.#desk;
    const aim = desk.aim();
    if (!aim) return false;
    desk.change(withClue(desk.board(), aim, clue));
    desk.focus(placeOf(aim));
    if (!tens) this.#advance(placeOf(aim));
    this.#run = { tens };
    return true;
  }

  /** @param {Place} place */
  #advance(place) {
    this.#desk.focus(following(this.#desk.board(), place, 1));
  }

  /** @param {Place} place */
  #clear(place) {
    const desk = this.#desk;
    const clue = clueAt(place);
    const board = desk.board();
    desk.change(clue ? withClue(board, clue, null) : withSquares(board, [place], "empty"));
    desk.focus(place);
    return true;
  }
}
