"""Our own text: clues on top and left, spaces between. `plain` reads it, with its relatives."""

from __future__ import annotations

from tents.puzzle import Clue, MarkedPuzzle


def write(marked: MarkedPuzzle) -> str:
    top, *rows = signs_of(marked, missing="?", empty=".", tree="T", tent="A", grass="~")
    margin = max(len(row[0]) for row in rows)
    width = max(map(len, top))
    return "\n".join(
        " ".join([clue.rjust(margin), *(sign.rjust(width) for sign in signs)])
        for clue, *signs in [["", *top], *rows]
    )


def signs_of(
    marked: MarkedPuzzle, *, missing: str, empty: str, tree: str, tent: str, grass: str
) -> list[list[str]]:
    """The column clues, and then each row behind its clue, spelled with these signs."""
    puzzle, marks = marked.puzzle, marked.marks

    def spelled(clue: Clue) -> str:
        return missing if clue is None else str(clue)

    rows = [[spelled(clue), *[empty] * puzzle.cols] for clue in puzzle.row_clues]
    for squares, sign in ((puzzle.trees, tree), (marks.tents, tent), (marks.grass, grass)):
        for row, col in squares:
            rows[row][col + 1] = sign
    return [[spelled(clue) for clue in puzzle.col_clues], *rows]
