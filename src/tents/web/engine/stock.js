// Answers worked out when the site was built, so that play starts before Python has loaded.

const STORAGE_KEY = "tents.stock";
const STORAGE_VERSION = 1;

/**
 * @typedef {object} Stock
 * @property {Record<string, object[]>} deals answers to `deal`, by preset, such as "8x8 normal"
 * @property {object} bundled the answer to `bundled`
 */

/**
 * How many of each preset's boards are used up, in case the browser refuses storage.
 * @type {Record<string, number>}
 */
const takenInThisTab = {};

/**
 * The stock, or undefined if it cannot be fetched; Python can answer all the same.
 * @returns {Promise<Stock | undefined>}
 */
export function loadStock() {
  return fetch(new URL("../stock.json", import.meta.url))
    .then((response) => response.json())
    .catch(() => undefined);
}

/**
 * Take a stocked deal that this player has never had, if there is one for the request.
 * @param {Stock} stock
 * @param {Record<string, any>} request
 */
export function takeDeal(stock, { rows, cols, difficulty, few_clues, seed }) {
  if (few_clues || (seed ?? null) !== null) return undefined;
  const preset = `${cols}x${rows} ${difficulty}`;
  const taken = readTaken();
  const count = Math.max(Number(taken[preset]) || 0, takenInThisTab[preset] ?? 0);
  const answer = stock.deals[preset]?.[count];
  if (answer) {
    takenInThisTab[preset] = count + 1;
    writeTaken({ ...taken, [preset]: count + 1 });
  }
  return answer;
}

/** @returns {Record<string, number>} */
function readTaken() {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}").taken ?? {};
  } catch {
    return {};
  }
}

/** @param {Record<string, number>} taken */
function writeTaken(taken) {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ version: STORAGE_VERSION, taken }));
  } catch {
    // The worst that follows is a repeated board on another visit.
  }
}
