"""Game IDs of Simon Tatham's Tents, bare or after the # of its web address."""

from __future__ import annotations

import re

from tents.formats.lines import is_number, number
from tents.puzzle import (
    MarkedPuzzle,
    Marks,
    Puzzle,
    PuzzleError,
    Square,
    checked_size,
    counted,
    shown,
)

SMALLEST_SIDE = 4
# RUNS[n] is n empty squares and then a tree; z is the longest of those runs with no tree.
RUNS = "_abcdefghijklmnopqrstuvwxy"
LONGEST_RUN = len(RUNS) - 1

_PARAMETERS = r"([0-9]+)(?:x([0-9]+))?(?:d[a-z])?"
# How an ID or a seed begins, and enough of an ID to tell it from a title such as "8x8:easy".
START = re.compile(rf"(?:^|#){_PARAMETERS}[:#]", re.IGNORECASE)
SHAPE = re.compile(rf"(?:^|[#,=]){_PARAMETERS}:(?=[a-z_!-]+,[0-9])", re.IGNORECASE)


def read(text: str) -> MarkedPuzzle:
    text = text.lower()
    start = START.search(text) or SHAPE.search(text)
    if not start:
        raise PuzzleError(f"{shown(text)} is not a game ID, which begins with a size, as in 8x8:.")
    if start[0].endswith("#"):
        raise PuzzleError(
            "This is a random seed, which only Simon Tatham's Tents can expand. "
            "Open it there, and copy the game ID instead."
        )
    return read_description(start[0].strip("#,=:"), text[start.end() :].partition("&")[0])


def read_description(parameters: str, description: str) -> MarkedPuzzle:
    """The two halves of an ID, which a saved game keeps apart."""
    size = re.fullmatch(_PARAMETERS, parameters)
    if not size:
        raise PuzzleError(f"{shown(parameters)} is not a size such as 8x8.")
    rows, cols = checked_size(number(size[2] or size[1]), number(size[1]))
    if (found := description.count(",")) != cols + rows:
        raise PuzzleError(
            f"The game ID has {counted(found, 'clue')}, but a {cols}x{rows} board needs "
            f"{cols + rows}."
        )
    runs, *signs = description.split(",")
    for sign in signs:
        if not is_number(sign):
            raise PuzzleError(f"In the game ID, {shown(sign)} is not a clue.")
    clues = [number(sign) for sign in signs]
    trees, tents, grass = _read_runs(runs, rows, cols)
    puzzle = Puzzle(rows, cols, trees, clues[cols:], clues[:cols])
    return MarkedPuzzle(puzzle, Marks.on(puzzle, tents, grass))


def _read_runs(runs: str, rows: int, cols: int) -> tuple[list[Square], list[Square], list[Square]]:
    trees: list[Square] = []
    marks: dict[str, list[Square]] = {"!": [], "-": []}
    area, at, previous = rows * cols, 0, "z"
    for sign in runs:
        if sign in marks:
            if previous not in RUNS or at > area:
                raise PuzzleError(f"In the game ID, a '{sign}' has no square to mark.")
            marks[sign].append(trees.pop())
        elif sign == "z":
            at += LONGEST_RUN
        elif sign in RUNS:
            at += RUNS.index(sign)
            trees.append(divmod(at, cols))
            at += 1
        else:
            raise PuzzleError(f"The game ID has an unknown sign, {shown(sign)}.")
        if at > area + 1:
            raise PuzzleError(f"The game ID has more squares than a {cols}x{rows} board.")
        previous = sign
    # The runs end on one extra tree, just past the last square.
    if at <= area or previous not in RUNS:
        raise PuzzleError(f"The squares of the game ID do not fill a {cols}x{rows} board.")
    return trees[:-1], marks["!"], marks["-"]


def write(marked: MarkedPuzzle) -> str:
    puzzle = marked.puzzle
    clues = puzzle.col_clues + puzzle.row_clues
    needs = []
    if None in clues:
        needs.append(f"every clue, and this board lacks {clues.count(None)}")
    if min(puzzle.rows, puzzle.cols) < SMALLEST_SIDE:
        needs.append(
            f"sides of {SMALLEST_SIDE} or more, and this board is {puzzle.cols}x{puzzle.rows}"
        )
    if needs:
        raise PuzzleError(f"Simon Tatham's Tents needs {'; it also needs '.join(needs)}.")
    runs, at = "", 0
    for row, col in [*sorted(puzzle.trees), (puzzle.rows, 0)]:
        tree = row * puzzle.cols + col
        # A run of just 25 is y: that program crashes on a final z_.
        while tree - at > LONGEST_RUN:
            runs += "z"
            at += LONGEST_RUN
        runs += RUNS[tree - at]
        at = tree + 1
    return f"{puzzle.cols}x{puzzle.rows}:{runs},{','.join(map(str, clues))}"
