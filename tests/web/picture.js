// Boards for tests, drawn as pictures.

/** Clues on top and left: ? no clue, T tree, A tent, ~ grass, . open, an arrow a linked tent. */
export function picture(text) {
  const [top, ...lines] = text
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/\s+/));
  const clue = (sign) => (sign === "?" ? null : Number(sign));
  const rows = lines.map((line) => line.slice(1));
  const board = {
    rows: rows.length,
    cols: top.length,
    trees: rows.flatMap((row, r) => row.flatMap((sign, c) => (sign === "T" ? [[r, c]] : []))),
    row_clues: lines.map(([sign]) => clue(sign)),
    col_clues: top.map(clue),
  };
  return { board, marks: rows.flat().join("") };
}

/** Marks as rows with a space between, to compare at a glance. */
export const rowsOf = (board, marks) => marks.match(new RegExp(`.{${board.cols}}`, "g")).join(" ");

/** Squares from "row col" digit pairs, such as "01 12". */
export const squares = (text) => text.split(" ").map(([row, col]) => [Number(row), Number(col)]);
