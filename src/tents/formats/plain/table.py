"""Clues and squares that have been told apart, and the board that they make without padding."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from tents.formats.lines import at_line
from tents.formats.plain.signs import EMPTY, GRASS, SQUARES, TENTS, TREES, Typed, is_one_of
from tents.puzzle import Clue, MarkedPuzzle, Marks, Puzzle, Square, shown

Size = tuple[int, int]


class Stripe(NamedTuple):
    """A row or a column."""

    clue: Clue
    squares: tuple[str, ...]
    blank: bool  # Nothing at all is written in it, not even a sign for "no clue".


@dataclass
class Table:
    """Rows of equal length, each with its clue. `doubts` are for the user to check."""

    first_line: int
    rows: list[Stripe]
    cols: list[Stripe]
    doubts: list[str] = field(default_factory=list)

    def board(self, size: Size | None = None) -> MarkedPuzzle:
        rows = self._kept(self.rows, self.cols, "row", size and size[0])
        cols = self._kept(self.cols, self.rows, "column", size and size[1])

        def where(signs: str) -> list[Square]:
            return [
                (row, col)
                for row, r in enumerate(rows)
                for col, c in enumerate(cols)
                if is_one_of(self.rows[r].squares[c], signs)
            ]

        with at_line(self.first_line):
            row_clues = [self.rows[row].clue for row in rows]
            col_clues = [self.cols[col].clue for col in cols]
            puzzle = Puzzle(len(rows), len(cols), where(TREES), row_clues, col_clues)
        return MarkedPuzzle(puzzle, Marks.on(puzzle, where(TENTS), where(GRASS)))

    def _kept(
        self, stripes: list[Stripe], across: list[Stripe], noun: str, stated: int | None
    ) -> list[int]:
        """The rows, or the columns, that are not padding."""
        written = [index for index, stripe in enumerate(stripes) if not stripe.blank]
        signs = [sign for stripe in stripes for sign in stripe.squares]
        # Where empty squares are spelled out, a real line would have them too.
        if len(written) == len(stripes) or any(is_one_of(sign, EMPTY) for sign in signs):
            return written
        if stated and (not written or written[-1] < stated) and stated <= len(stripes):
            return list(range(stated))
        start, end = 0, len(stripes)
        if written:
            first, last = written[0], written[-1]
            clues = [stripes[index].clue for index in written]
            trees = sum(is_one_of(sign, TREES) for sign in signs)
            adds_up = sum(filter(None, clues)) == trees
            if adds_up and None not in clues:
                start, end = first, last + 1
                if end - start == len(written):
                    return written
            # A separator that ends every line is far likelier than a column that can hold no tent.
            if adds_up and stripes is self.cols:
                end = last + 1
            if _shut_in(stripes[first], across):
                start = first
            if _shut_in(stripes[last], across):
                end = last + 1
        self.doubts.append(f"An empty {noun} may be padding, or have no clue and no trees.")
        return list(range(start, end))


def _shut_in(edge: Stripe, across: list[Stripe]) -> bool:
    """Whether clues of 0 forbid the tents that the trees of this edge could have beyond it."""
    pairs = zip(edge.squares, across, strict=True)
    return {line.clue for sign, line in pairs if is_one_of(sign, TREES)} == {0}


def table_of(
    body: list[Typed],
    span: range,
    row_clues: list[tuple[Typed, int]],
    col_clues: list[tuple[Typed, int]],
) -> Table:
    """The squares are the cells `span` of each line of `body`. A clue is a line and its cell."""
    grid = [tuple(_square(line, index, span) for index in span) for line in body]
    return Table(
        body[0].line.number,
        [_stripe(clue, squares) for clue, squares in zip(row_clues, grid, strict=True)],
        [
            _stripe(clue, squares)
            for clue, squares in zip(col_clues, zip(*grid, strict=True), strict=True)
        ],
    )


def _stripe(clue: tuple[Typed, int], squares: tuple[str, ...]) -> Stripe:
    line, index = clue
    return Stripe(line.clue(index), squares, blank=not line.cell(index) and not any(squares))


def _square(line: Typed, index: int, span: range) -> str:
    sign = line.cell(index)
    if sign and not is_one_of(sign, SQUARES):
        cause = (
            f"Unknown sign {shown(sign)} in square {span.index(index) + 1} of the row. "
            "Write T for a tree and . for an empty square."
        )
        raise line.error(cause, index)
    return sign
