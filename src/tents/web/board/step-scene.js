// How a step of reasoning looks on the board.

/** @import {Step} from "./board.js" */
/** @import {Ghost, Scene} from "./view.js" */

/** The marks that a step would make, faint, with its evidence and links.
 * @param {Step} step @returns {Scene} */
export const stepScene = (step) => ({
  hint: [...step.tents, ...step.grass],
  evidence: step.focus,
  evidenceLinks: step.links,
  ghosts: ghostsOf(step),
});

/** A what-if followed as far as link `at` of its chain: each supposed mark has its link's number.
 * @param {Step} step @param {number} at @returns {Scene} */
export function chainScene(step, at) {
  const followed = (step.chain ?? []).slice(0, at + 1);
  return {
    ...stepScene(step),
    evidence: [...followed[at].focus, ...followed[at].tents, ...followed[at].grass],
    evidenceLinks: followed[at].links,
    ghosts: followed.flatMap((link, index) => ghostsOf(link, index + 1)),
  };
}

/** @param {Step} step @param {number} [order] @returns {Ghost[]} */
const ghostsOf = ({ tents, grass }, order) => [
  ...tents.map((square) => /** @type {Ghost} */ ({ square, mark: "tent", order })),
  ...grass.map((square) => /** @type {Ghost} */ ({ square, mark: "grass", order })),
];
