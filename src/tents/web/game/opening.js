// The ways in which a board comes into play: dealt, daily, bundled, linked, imported or resumed.

import { LinkError, readLink, writeLink } from "../board/link.js";
import { marksOf } from "../board/marks.js";
import { ask, EngineError, givenBoard } from "../engine/engine.js";
import { standingOf } from "../keep/records.js";
import { gameToResume, prune, savedGame, savedGames } from "../keep/saves.js";
import { saveSettings } from "../keep/settings.js";
import { dailyId, inProgress, moveTo, newGame } from "./game.js";
import { choiceName } from "./origin.js";
import { begin, hush, set, warn } from "./state.js";
import { state, update } from "./store.js";
import { cancelWait, waitFor } from "./waiting.js";

/** @import {Board} from "../board/board.js" */
/** @import {Game} from "./game.js" */
/** @import {Choice, Origin} from "./origin.js" */

let counting = new AbortController();

/** Opens the board that `tents play` was given, or a link's, or this tab's game, or a new one. */
export function arrive() {
  try {
    const given = history.state?.game ? null : givenBoard();
    if (given && (!location.hash || location.hash === `#${writeLink(given)}`)) {
      return open(given, { kind: "shared" });
    }
    if (location.hash) {
      const { board, warning } = readLink(location.hash.slice(1));
      update(warn(warning));
      return open(board, { kind: "shared" });
    }
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    update(warn(`That link is broken. ${error.message} Ask for it again, or play this board.`));
  }
  const game = savedGame(history.state?.game ?? "") ?? gameToResume(savedGames());
  return game ? resume(game) : deal();
}

/** @param {Choice} [choice] by default, another like this one or like the last one dealt */
export async function deal(choice) {
  const origin = state.game?.origin;
  const wanted = choice ?? (origin?.kind === "dealt" ? origin : state.settings.choice);
  const { rows, cols, difficulty, few_clues } = wanted;
  const request = { rows, cols, difficulty, few_clues };
  const doing = `Dealing ${choiceName(request)}`;
  const answer = await waitFor("board", doing, (ask) => ask("deal", request));
  if (!answer) return;
  update(set({ settings: saveSettings({ choice: request }) }));
  open(answer.board, { kind: "dealt", ...request });
}

/** @param {string} date */
export async function openDaily(date) {
  const saved = savedGame(dailyId(date));
  if (saved) return resume(saved);
  const answer = await waitFor("board", "Dealing the daily board", (ask) => ask("daily", { date }));
  if (answer) open(answer.board, { kind: "daily", date });
}

/** Takes up this board's saved game, if it has one. Marks that come with it are a move in that game.
 * @param {Board} board @param {Origin} origin */
export function open(board, origin) {
  const fresh = newGame(board, origin);
  const game = (state.game?.id === fresh.id ? state.game : savedGame(fresh.id)) ?? fresh;
  const marks = marksOf(board);
  resume(marks === fresh.marks ? game : { ...moveTo(game, marks), helped: true });
}

/** @param {Game} game */
export function resume(game) {
  if (state.wait?.kind === "board") cancelWait();
  const others = savedGames().filter(({ id }) => id !== game.id);
  const setDown = others[0] && inProgress(others[0]) ? others[0] : null;
  prune(others);
  update(begin(game, standingOf(game), setDown));
  history.replaceState({ ...history.state, game: game.id }, "", addressOf(game));
  counting.abort();
  if (game.origin.kind === "shared") count(game.board);
}

/** Leaves the game in play for the one that it took the place of. */
export function resumeSetDown() {
  const game = state.setDown && savedGame(state.setDown.id);
  update(hush);
  if (game) resume(game);
}

/** @param {Game} game */
function addressOf({ origin, board }) {
  const plain = location.pathname + location.search;
  try {
    return origin.kind === "shared" ? `${plain}#${writeLink(board)}` : plain;
  } catch (error) {
    if (error instanceof LinkError) return plain;
    throw error;
  }
}

/** Nobody vouches for a shared board, so its solutions are counted while play begins.
 * @param {Board} board */
async function count(board) {
  counting = new AbortController();
  const { signal } = counting;
  update(set({ count: { status: "counting" } }));
  try {
    const { status, reason, doubt, focus } = await ask("count", { board }, { signal });
    signal.throwIfAborted();
    update(set({ count: { status } }));
    if (status === "unique") {
      const { grade } = await ask("grade", { board }, { signal });
      signal.throwIfAborted();
      return update(set({ count: { status, grade } }));
    }
    if (!state.note) update(set({ note: { kind: "flaw", doubt, focus } }));
    update(warn(flawText(status, reason)));
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof EngineError)) throw error;
    if (state.count?.status === "counting") update(set({ count: { status: "unknown" } }));
    update(warn(`This board could not be checked. ${error.message}`));
  }
}

/** @param {string} status @param {string} reason */
function flawText(status, reason) {
  if (status === "none") return `This board has no solution. ${reason}`;
  if (status === "unknown") return `The solutions could not be counted. ${reason}`;
  return "This board has more than one solution. Two of them differ at the squares marked “?”.";
}
