// What the player can send to a friend: the board's link, and a result that gives nothing away.

import { LinkError, PUZZ_LINK, writeLink } from "../board/link.js";
import { linkBase, linksAreLocal } from "../engine/engine.js";
import { copyText } from "../ui/files.js";
import { duration } from "../ui/time.js";
import { labelOf } from "./origin.js";
import { hush, set, warn } from "./state.js";
import { state, update } from "./store.js";

/** @import {Board} from "../board/board.js" */
/** @import {Game} from "./game.js" */

/** @param {Board} board */
export const linkTo = (board) => `${linkBase()}#${writeLink(board)}`;

/** @param {Board} board */
const puzzLinkTo = (board) => PUZZ_LINK + writeLink(board);

export function copyLink() {
  const local = linksAreLocal();
  const limit = local ? " It opens only on this computer. For a friend, use puzz.link." : "";
  return copy(({ board }) => linkTo(board), `Link copied.${limit}`, local);
}

export const copyPuzzLink = () =>
  copy(({ board }) => puzzLinkTo(board), "The puzz.link address is copied. It opens anywhere.");

export const copyResult = () => copy(resultOf, "Result copied. It gives nothing away.");

/** @param {Game} game */
function resultOf(game) {
  const { origin, board } = game;
  const { elapsed, helped } = state.standing?.first ?? game;
  const streak = origin.kind === "daily" ? (state.standing?.streak ?? 0) : 0;
  return [
    `Tents · ${labelOf(origin, board).join(" · ")}`,
    `⛺ ${duration(elapsed)} ${helped ? "with help" : "with no hints"}`,
    ...(streak > 1 ? [`🔥 ${streak} days in a row`] : []),
    linksAreLocal() ? puzzLinkTo(board) : linkTo(board),
  ].join("\n");
}

/** @param {(game: Game) => string} write @param {string} done @param {boolean} [offerPuzzLink] */
async function copy(write, done, offerPuzzLink) {
  if (!state.game) return;
  update(hush);
  try {
    const text = write(state.game);
    const said = (await copyText(text))
      ? { text: done }
      : { text: "This browser keeps its clipboard closed. Copy it from here:", byHand: text };
    update(set({ note: { kind: "copy", offerPuzzLink, ...said } }));
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    update(warn(error.message));
  }
}
