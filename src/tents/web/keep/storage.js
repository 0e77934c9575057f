// Versioned items in localStorage. What the browser refuses to keep lasts until the page closes.
//
// Each game and each solve is an item of its own, so two tabs never write over each other's records.

/** @typedef {Record<string, any>} Item */
/** @typedef {(item: Item) => boolean} Check may also throw, if the item is far from its shape */

export const VERSION = 1;

const PREFIX = "tents:";
const ASIDE = "tents-damaged:";
const DAMAGED = "Some saved data was damaged and has been set aside.";
const REFUSED = "This browser's storage is full or blocked, so play is not being saved.";

/** What this page wrote and the browser refused. @type {Map<string, string>} */
const unsaved = new Map();
/** What this page last wrote. @type {Map<string, string>} */
const written = new Map();
/** @type {(message: string) => void} */
let report = () => {};
let refusalReported = false;

/** @param {typeof report} listener gets a sentence for the player */
export function onTrouble(listener) {
  report = listener;
}

/** @param {(name: string) => void} listener hears what another tab changes */
export function onChangeElsewhere(listener) {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  });
}

/** The item, or null if there is none. One that fails `check` is set aside, with a message.
 * @param {string} name @param {Check} check @returns {any} */
export function read(name, check) {
  const text = textOf(name);
  if (text === null) return null;
  const item = parse(text, check);
  if (!item) {
    remove(name);
    attempt(() => localStorage.setItem(`${ASIDE}${name}:${Date.now()}`, text));
    report(DAMAGED);
  }
  return item;
}

/** @param {string} prefix @param {Check} check @returns {any[]} */
export const readAll = (prefix, check) =>
  names()
    .filter((name) => name.startsWith(prefix))
    .map((name) => read(name, check))
    .filter(Boolean);

/** @param {string} text @param {Check} check @returns {Item | null} null unless it is sound */
export function parse(text, check) {
  try {
    const { version, ...item } = JSON.parse(text);
    return version === VERSION && check(item) ? item : null;
  } catch {
    return null;
  }
}

/** @param {string} name @param {Item} item */
export function write(name, item) {
  const text = JSON.stringify({ version: VERSION, ...item });
  written.set(name, text);
  try {
    localStorage.setItem(PREFIX + name, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
    if (!refusalReported) report(REFUSED);
    refusalReported = true;
  }
}

/** Whether the item is still as this page wrote it. @param {string} name */
export const isOurs = (name) => textOf(name) === written.get(name);

/** @param {string} name */
export function remove(name) {
  unsaved.delete(name);
  written.delete(name);
  attempt(() => localStorage.removeItem(PREFIX + name));
}

export function names() {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const stored = keys
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...unsaved.keys()])];
}

/** @param {string} name */
const textOf = (name) =>
  unsaved.get(name) ?? attempt(() => localStorage.getItem(PREFIX + name)) ?? null;

/** Where storage is blocked, even naming it throws.
 * @template T @param {() => T} use */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
