// Holds the state. Every change passes through `update`, which keeps the time, saves and redraws.

import { recordSolve, SOLVE, standingOf } from "../keep/records.js";
import { GAME, savedGame, saveGame, saveTime } from "../keep/saves.js";
import { DEFAULT_SETTINGS, SETTINGS, savedSettings } from "../keep/settings.js";
import { adopt, initialState, justWon, readClock, set, setClock } from "./state.js";

/** @import {State, Transition} from "./state.js" */

export let state = initialState(DEFAULT_SETTINGS);

/** @type {((state: State, before: State) => void)[]} */
const watchers = [];

/** @param {typeof watchers[number]} watcher */
export function watch(watcher) {
  watchers.push(watcher);
}

/** @param {Transition} transition
 * @param {{save?: boolean}} [options] a game that came from storage need not go back there */
export function update(transition, { save = true } = {}) {
  const now = performance.now();
  const before = readClock(state, now);
  state = setClock(transition(before), now);
  if (save) keep(before);
  for (const watcher of watchers) watcher(state, before);
}

/** @param {State} before */
function keep(before) {
  const { game, runningSince } = state;
  const clockStopped = runningSince === null || game?.id !== before.game?.id;
  if (before.game && before.runningSince !== null && clockStopped) saveTime(before.game);
  if (!game || game === before.game) return;
  saveGame(game);
  if (!justWon(state, before)) return;
  recordSolve(game);
  state = { ...state, standing: standingOf(game) };
}

export function saveClock() {
  const { game } = readClock(state, performance.now());
  if (game && state.runningSince !== null) saveTime(game);
}

/** Catches up with storage, after another tab or an import has changed it.
 * @param {string} [name] the one item that changed */
export function reload(name) {
  const { game } = state;
  if (!name || name === SETTINGS) update(set({ settings: savedSettings() }));
  if (!game) return;
  if (!name || name.startsWith(SOLVE)) update(set({ standing: standingOf(game) }));
  const saved = (!name || name === GAME + game.id) && savedGame(game.id);
  if (saved) update(adopt(saved), { save: false });
}
