"""A part-played board, and what can be read straight off it."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from tents.grid import BitPuzzle, Grid
from tents.puzzle import Marks

# A clued line's squares, clue and place in `Grid.lines`. Plain tuples unpack fastest.
Clued = tuple[int, int, int]


class Line(NamedTuple):
    """A clued row or column as it stands now."""

    name: str
    squares: int
    clue: int
    to_go: int


class Position:
    """The trees, the clues and the marks: all that a step may rest on. Never changed once made.

    An *open* square has no mark. A *possible* square is open, beside a tree, and touches no tent.
    A tree's *places* are its possible squares and the tents already beside it.
    `stall` is the possible squares of an earlier position where no technique applied, or -1.
    """

    __slots__ = ("board", "grid", "lines", "open", "possible", "stall", "tents", "trees")

    def __init__(
        self,
        board: BitPuzzle,
        lines: list[Clued],
        tents: int,
        open: int,
        possible: int,
        stall: int = -1,
    ) -> None:
        self.board, self.grid, self.trees, self.lines = board, board.grid, board.trees, lines
        self.tents, self.open, self.possible, self.stall = tents, open, possible, stall

    @classmethod
    def of(cls, board: BitPuzzle, tents: int = 0, grass: int = 0) -> Position:
        grid, trees, clues = board
        masks = grid.lines
        lines = [(masks[n], clue, n) for n, clue in enumerate(clues) if clue is not None]
        unmarked = grid.everywhere & ~(trees | tents | grass)
        return cls(board, lines, tents, unmarked, unmarked & grid.beside(trees) & ~grid.ring(tents))

    @classmethod
    def marked(cls, board: BitPuzzle, marks: Marks) -> Position:
        return cls.of(board, board.grid.mask(marks.tents), board.grid.mask(marks.grass))

    def after(self, tents: int, grass: int) -> Position:
        unmarked = self.open & ~(tents | grass)
        possible = self.possible & unmarked
        if tents:
            possible &= ~self.grid.ring(tents)
        return Position(self.board, self.lines, self.tents | tents, unmarked, possible, self.stall)

    def stalled(self) -> Position:
        """The same position, known to give no technique a move."""
        return Position(self.board, self.lines, self.tents, self.open, self.possible, self.possible)

    @property
    def fresh(self) -> int:
        """The squares settled since the stall. Lines far from them have nothing new to say."""
        return self.grid.everywhere if self.stall < 0 else self.stall ^ self.possible

    @property
    def grass(self) -> int:
        return self.grid.everywhere & ~(self.trees | self.tents | self.open)

    @property
    def places(self) -> int:
        return self.possible | self.tents

    def line(self, number: int) -> Line:
        squares, clue = self.grid.lines[number], self.board.clues[number] or 0
        to_go = clue - (self.tents & squares).bit_count()
        return Line(self.grid.line_name(number), squares, clue, to_go)


class Axis(NamedTuple):
    """The rows, or the columns, with the shifts that move along a line and to the next one."""

    noun: str
    along: int
    across: int
    masks: tuple[int, ...]
    clues: tuple[int | None, ...]
    first: int
    # The squares of the lines with no clue, and the sum of the other lines' clues.
    unclued: int
    total: int


@lru_cache(maxsize=8)
def axes(board: BitPuzzle) -> tuple[Axis, Axis]:
    grid, _, clues = board

    def axis(noun: str, along: int, across: int, masks: tuple[int, ...], first: int) -> Axis:
        own = clues[first : first + len(masks)]
        unclued = sum(mask for mask, clue in zip(masks, own, strict=True) if clue is None)
        return Axis(noun, along, across, masks, own, first, unclued, sum(filter(None, own)))

    return (
        axis("row", 1, grid.stride, grid.row_masks, 0),
        axis("column", grid.stride, 1, grid.col_masks, grid.rows),
    )


def beside_two(grid: Grid, mask: int) -> int:
    """The squares that share a side with two or more squares of `mask`."""
    stride = grid.stride
    left, right, up, down = mask << 1, mask >> 1, mask << stride, mask >> stride
    return left & right | up & down | (left | right) & (up | down)


def unpaired(position: Position) -> tuple[int, int]:
    """The trees and the tents that are left when the plain pairs are taken away, one by one.

    A pair is plain when the tent has no other tree left, or the tree no other place.
    """
    grid, trees, tents = position.grid, position.trees, position.tents
    while True:
        used = grid.beside(tents & ~beside_two(grid, trees)) & trees
        taken = tents & ~beside_two(grid, trees) & grid.beside(used)
        if not used:
            cornered = trees & ~beside_two(grid, tents | position.possible)
            used, taken = cornered & grid.beside(tents), grid.beside(cornered) & tents
        # Unequal numbers mean that no pairing exists, which is for a Hall set to show.
        if not used or used.bit_count() != taken.bit_count():
            return trees, tents
        trees, tents = trees ^ used, tents ^ taken
