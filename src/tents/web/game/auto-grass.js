// Grass that the settings ask for. It is worked out afresh from the tents, and never stored.

import { around, beside, indexOf, indexSet } from "../board/board.js";
import { squaresIn, withMarks } from "../board/marks.js";
import { judge } from "../board/rules.js";

/** @import {Board, Square} from "../board/board.js" */
/** @import {Marks} from "../board/marks.js" */

/** @param {Board} board @param {Marks} marks
 * @param {{grassNoTree: boolean, grassAroundTents: boolean}} settings @returns {Square[]} */
export function autoGrass(board, marks, { grassNoTree, grassAroundTents }) {
  if (!grassNoTree && !grassAroundTents) return [];
  const marked = withMarks(board, marks);
  const byTree = indexSet(
    board,
    board.trees.flatMap((tree) => beside(board, tree)),
  );
  const byTent = indexSet(
    board,
    marked.tents.flatMap((tent) => around(board, tent)),
  );
  const { clues } = judge(marked);
  return squaresIn(board, marks, "empty").filter((square) => {
    const index = indexOf(board, square);
    const statuses = [clues.row[square[0]], clues.col[square[1]]];
    const inFullLine = statuses.some((status) => status === "done" || status === "over");
    return (
      (grassNoTree && !byTree.has(index)) || (grassAroundTents && (byTent.has(index) || inFullLine))
    );
  });
}
