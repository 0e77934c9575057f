// The first solve of each board. Best times and the streak are worked out from these.

import { choiceName, isOrigin } from "../game/origin.js";
import { dayBefore, isDay, today } from "../ui/time.js";
import * as storage from "./storage.js";

/** @import {Game} from "../game/game.js" */
/** @import {Choice, Origin} from "../game/origin.js" */

/**
 * @typedef {object} Solve
 * @property {string} id its game's
 * @property {Origin} origin
 * @property {number} elapsed milliseconds
 * @property {boolean} helped
 * @property {string} day on the player's calendar
 * @property {number} saved
 */

/**
 * How a game stands among the records.
 * @typedef {object} Standing
 * @property {Solve | null} first its first solve
 * @property {number | null} best the best time on other boards of its size and difficulty
 * @property {number} streak
 * @property {boolean} newcomer the player has yet to solve any board
 */

export const SOLVE = "solve:";

/** @type {storage.Check} */
export const isSolve = ({ id, origin, elapsed, helped, day, saved }) =>
  typeof id === "string" &&
  typeof helped === "boolean" &&
  [elapsed, saved].every((ms) => Number.isFinite(ms) && ms >= 0) &&
  isOrigin(origin) &&
  isDay(day);

/** @returns {Solve[]} */
export const allSolves = () => storage.readAll(SOLVE, isSolve);

/** Does nothing if the board has been solved before. @param {Game} game */
export function recordSolve({ id, origin, elapsed, helped }) {
  if (storage.read(SOLVE + id, isSolve)) return;
  storage.write(SOLVE + id, { id, origin, elapsed, helped, day: today(), saved: Date.now() });
}

/** @param {Solve[]} solves @param {Choice} choice */
export const solvesOf = (solves, choice) =>
  solves.filter(
    ({ origin }) => origin.kind === "dealt" && choiceName(origin) === choiceName(choice),
  );

/** @param {Solve[]} solves @returns {number | null} */
export function bestTime(solves) {
  const times = solves.filter(({ helped }) => !helped).map(({ elapsed }) => elapsed);
  return times.length ? Math.min(...times) : null;
}

/** Runs of dailies, each solved on its own day. Today's is not missed until the day is over.
 * @param {Solve[]} solves @param {string} day today */
export function streaks(solves, day) {
  const onTime = solves.filter(({ origin, day }) => origin.kind === "daily" && origin.date === day);
  /** @type {Map<string, number>} */
  const runTo = new Map();
  for (const solved of onTime.map((solve) => solve.day).sort()) {
    runTo.set(solved, (runTo.get(dayBefore(solved)) ?? 0) + 1);
  }
  const current = runTo.get(day) ?? runTo.get(dayBefore(day)) ?? 0;
  return { current, longest: Math.max(0, ...runTo.values()) };
}

/** @param {Game} game @returns {Standing} */
export function standingOf({ id, origin }) {
  const solves = allSolves();
  const others = solves.filter((solve) => solve.id !== id);
  return {
    first: solves.find((solve) => solve.id === id) ?? null,
    best: origin.kind === "dealt" ? bestTime(solvesOf(others, origin)) : null,
    streak: streaks(solves, today()).current,
    newcomer: solves.length === 0,
  };
}
