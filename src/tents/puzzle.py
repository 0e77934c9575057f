"""Puzzle and Marks: immutable values, their validation and the limits on input."""

from __future__ import annotations

import reprlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from operator import index
from typing import Any

Square = tuple[int, int]
Clue = int | None

MAX_SIDE = 100
MAX_CLUE = MAX_SIDE * MAX_SIDE
MAX_REQUEST_BYTES = 256_000
MAX_LINE_BYTES = 1_000_000
MAX_DOCUMENT_BYTES = 16_000_000


class PuzzleError(ValueError):
    """Input or a request that cannot be used. The message names the cause."""


@dataclass(frozen=True, init=False)
class Puzzle:
    """A board: its trees, and a clue or None for each row and column.

    `id` and `grade` are labels. Two boards that differ only in those are equal.
    """

    rows: int
    cols: int
    trees: frozenset[Square]
    row_clues: tuple[Clue, ...]
    col_clues: tuple[Clue, ...]
    id: str | int | None = field(default=None, compare=False)
    grade: str | None = field(default=None, compare=False)

    def __init__(
        self,
        rows: int,
        cols: int,
        trees: Iterable[Sequence[int]],
        row_clues: Iterable[Clue],
        col_clues: Iterable[Clue],
        *,
        id: str | int | None = None,
        grade: str | None = None,
    ) -> None:
        rows, cols = checked_size(rows, cols)
        vars(self).update(
            rows=rows,
            cols=cols,
            trees=checked_squares(trees, rows, cols, "trees"),
            row_clues=_checked_clues(row_clues, rows, "row"),
            col_clues=_checked_clues(col_clues, cols, "column"),
            id=id,
            grade=grade,
        )

    def _repr_svg_(self) -> str:
        from tents.formats import svg

        return svg.write(MarkedPuzzle(self))


@dataclass(frozen=True)
class Marks:
    """What a player has put on a board."""

    tents: frozenset[Square] = frozenset()
    grass: frozenset[Square] = frozenset()

    @classmethod
    def on(
        cls,
        puzzle: Puzzle,
        tents: Iterable[Sequence[int]] = (),
        grass: Iterable[Sequence[int]] = (),
    ) -> Marks:
        """Marks that are known to fit `puzzle`: on the board, off the trees, one a square."""
        pitched = checked_squares(tents, puzzle.rows, puzzle.cols, "tents")
        mown = checked_squares(grass, puzzle.rows, puzzle.cols, "grass")
        for clash, what in (
            (pitched & puzzle.trees, "a tree and a tent"),
            (mown & puzzle.trees, "a tree and grass"),
            (pitched & mown, "a tent and grass"),
        ):
            if clash:
                raise PuzzleError(f"The square at {square_name(min(clash))} is both {what}.")
        return cls(pitched, mown)

    def __bool__(self) -> bool:
        return bool(self.tents or self.grass)


@dataclass(frozen=True)
class MarkedPuzzle:
    """A board as a file holds it: the puzzle, and any marks that came with it."""

    puzzle: Puzzle
    marks: Marks = Marks()


def square_name(square: Square) -> str:
    """A square as people read it, counted from 1."""
    return f"row {square[0] + 1}, column {square[1] + 1}"


def inflected(count: int, noun: str) -> str:
    return noun if count == 1 else f"{noun}s"


def counted(count: int, noun: str) -> str:
    """Such as "1 tent" or "3 tents"."""
    return f"{count} {inflected(count, noun)}"


def shown(value: object) -> str:
    """A value from outside, cut short enough to quote in a message."""
    if isinstance(value, int) and value.bit_length() > 64:
        return "a huge number"
    try:
        return reprlib.repr(value)
    except ValueError:  # Python refuses to print an int of thousands of digits.
        return "a value with a huge number"


def whole_number(value: Any, what: str) -> int:
    """`value` as an int. NumPy's integers pass; True, 2.5 and "2" do not."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise PuzzleError(f"{what} must be a whole number, not {shown(value)}.")
    return index(value)


def checked_size(rows: Any, cols: Any) -> tuple[int, int]:
    """Refuse a size past the limit. Readers call this before they allocate anything."""
    size = whole_number(rows, "The number of rows"), whole_number(cols, "The number of columns")
    for side, what in zip(size, ("rows", "columns"), strict=True):
        if not 1 <= side <= MAX_SIDE:
            raise PuzzleError(f"A board has 1 to {MAX_SIDE} {what}, not {shown(side)}.")
    return size


def checked_squares(squares: Any, rows: int, cols: int, what: str) -> frozenset[Square]:
    """`squares` as a set of (row, col), each on the board and listed once."""
    checked: set[Square] = set()
    for square in _checked_list(squares, what, "must be a list of [row, col] pairs"):
        try:
            row, col = square
        except (TypeError, ValueError):
            raise PuzzleError(f"In {what}, {shown(square)} is not a [row, col] pair.") from None
        if type(row) is not int or type(col) is not int:
            row, col = (whole_number(n, f"In {what}, a row or column") for n in (row, col))
        if not (0 <= row < rows and 0 <= col < cols):
            raise PuzzleError(
                f"In {what}, [{shown(row)}, {shown(col)}] is off the board: rows run from 0 "
                f"to {rows - 1} and columns from 0 to {cols - 1}."
            )
        if (row, col) in checked:
            raise PuzzleError(f"In {what}, [{row}, {col}] is listed twice.")
        checked.add((row, col))
    return frozenset(checked)


def _checked_clues(clues: Any, lines: int, kind: str) -> tuple[Clue, ...]:
    checked = list(_checked_list(clues, f"The {kind} clues", "must be a list"))
    if len(checked) != lines:
        raise PuzzleError(
            f"The number of {kind} clues is {len(checked)}, but the number of {kind}s is {lines}."
        )
    for line, clue in enumerate(checked):
        if clue is None or (type(clue) is int and 0 <= clue <= MAX_CLUE):
            continue
        what = f"The clue of {kind} {line + 1}"
        checked[line] = clue = whole_number(clue, what)
        if not 0 <= clue <= MAX_CLUE:
            raise PuzzleError(f"{what} must be from 0 to {MAX_CLUE} or missing, not {shown(clue)}.")
    return tuple(checked)


def _checked_list(value: Any, what: str, complaint: str) -> Iterable[Any]:
    if isinstance(value, (list, tuple)):  # The usual case, and far quicker to test than the next.
        return value
    if isinstance(value, str | bytes | Mapping) or not isinstance(value, Iterable):
        raise PuzzleError(f"{what} {complaint}, not {shown(value)}.")
    return value
