// Everything that the page keeps, as one file.

import { isSolve, SOLVE } from "./records.js";
import { GAME, isSavedGame } from "./saves.js";
import { isSettings, SETTINGS } from "./settings.js";
import * as storage from "./storage.js";

const KIND = "tents-backup";
const LESSONS = "lessons";

/** A file that cannot be imported. The message is for a player. */
export class BackupError extends Error {}

export function writeBackup() {
  const items = storage.names().map((name) => [name, storage.read(name, checkFor(name))]);
  const sound = Object.fromEntries(items.filter(([, item]) => item));
  return JSON.stringify({ version: storage.VERSION, kind: KIND, items: sound });
}

/** Adds a backup to what is kept here. Nothing is written unless all of it is sound.
 * @param {string} text @returns {{games: number, solves: number}} how many it held */
export function mergeBackup(text) {
  const backup = storage.parse(text, isBackup);
  if (!backup) throw new BackupError("That file is not a Tents backup, or it is damaged.");
  for (const [name, item] of Object.entries(backup.items)) {
    const kept = storage.read(name, checkFor(name));
    storage.write(name, kept ? merged(name, item, kept) : item);
  }
  /** @param {string} prefix */
  const count = (prefix) =>
    Object.keys(backup.items).filter((name) => name.startsWith(prefix)).length;
  return { games: count(GAME), solves: count(SOLVE) };
}

/** @type {storage.Check} */
const isBackup = ({ kind, items }) =>
  kind === KIND && Object.entries(items).every(([name, item]) => checkFor(name)(item));

/** @param {string} name @returns {storage.Check} */
function checkFor(name) {
  if (name.startsWith(GAME)) return (game) => isSavedGame(game) && name === GAME + game.id;
  if (name.startsWith(SOLVE)) return (solve) => isSolve(solve) && name === SOLVE + solve.id;
  if (name === LESSONS) return ({ done }) => Array.isArray(done);
  return name === SETTINGS ? isSettings : (item) => item.constructor === Object;
}

/** Of two copies, the later game and the earlier solve are the true ones.
 * @param {string} name @param {storage.Item} incoming @param {storage.Item} kept */
function merged(name, incoming, kept) {
  if (name.startsWith(GAME)) return incoming.saved > kept.saved ? incoming : kept;
  if (name.startsWith(SOLVE)) return incoming.saved < kept.saved ? incoming : kept;
  if (name === LESSONS) return { done: [...new Set([...kept.done, ...incoming.done])] };
  return name === SETTINGS ? incoming : kept;
}
