// What a win is worth, and where to go from it.

import { duration } from "../../ui/time.js";
import { counted } from "../../ui/words.js";
import { choiceName } from "../origin.js";

/** @import {Standing} from "../../keep/records.js" */
/** @import {Game} from "../game.js" */
/** @import {Message} from "./offers.js" */

/** @param {Game} game @param {Standing} standing @returns {Message} */
export const winMessage = (game, standing) => ({
  title: `Solved in ${duration(game.elapsed)}!`,
  text: winText(game, standing),
  offers: [
    // A bundled board has no like to deal, but it has five companions.
    {
      action: game.origin.kind === "bundled" ? "boards" : "deal",
      label: "Play another",
      primary: true,
    },
    { action: "copyResult", label: "Copy my result" },
  ],
});

/** @param {Game} game @param {Standing} standing */
function winText({ origin, elapsed, helped }, { first, best, streak }) {
  if (first && first.elapsed !== elapsed) {
    return `Your first solve of this board, in ${duration(first.elapsed)}, is the one that counts.`;
  }
  if (origin.kind === "daily" && origin.date === first?.day && streak) {
    return `Your daily streak is ${counted(streak, "day")}. There is a new daily at midnight.`;
  }
  if (origin.kind !== "dealt") {
    return `Every tree has its tent${helped ? "" : ", and you needed no help"}.`;
  }
  const record = best === null ? "" : ` Your best for ${choiceName(origin)} is ${duration(best)}.`;
  if (helped) return `You had help, so this sets no best time.${record}`;
  if (best === null || elapsed < best) return `That is a new best time for ${choiceName(origin)}.`;
  return record.trim();
}
