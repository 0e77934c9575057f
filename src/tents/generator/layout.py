"""A layout is an answer first: tents that do not touch, each with a tree of its own."""

from __future__ import annotations

from typing import NamedTuple

from tents.generator.chance import Chance
from tents.grid import BitPuzzle, Grid, bits
from tents.matching import HallSet, pair_off

SHAKES_TO_MAKE_ROOM = 60


class Layout(NamedTuple):
    grid: Grid
    trees: int
    tents: int
    tree_of: dict[int, int]

    def board(self) -> BitPuzzle:
        """The puzzle that has this answer, with every clue shown."""
        tents = self.tents
        clues = tuple([(tents & line).bit_count() for line in self.grid.lines])
        return BitPuzzle(self.grid, self.trees, clues)

    def moved(self, tent: int, near: int, chance: Chance) -> Layout:
        """Lift `tent` and its tree, and put the pair down with its tent somewhere in `near`."""
        grid, trees, tents, tree_of = self
        trees ^= tree_of[tent]
        tents ^= tent
        clearing = grid.everywhere ^ trees
        room = clearing & grid.beside(clearing) & ~(tents | grid.ring(tents))
        new_tent = chance.square(room & near) or tent
        new_tree = chance.square(grid.beside(new_tent) & clearing)
        tree_of = tree_of.copy()
        del tree_of[tent]
        tree_of[new_tent] = new_tree
        return Layout(grid, trees | new_tree, tents | new_tent, tree_of)


def scatter(grid: Grid, count: int, chance: Chance) -> Layout | None:
    """`count` tents at random, with a tree grown beside each; None if some tree has no room."""
    tents = _dropped_tents(grid, count, chance) or _loosened_lattice(grid, count, chance)
    tree_of = {}
    clearing = grid.everywhere ^ tents
    for tent in bits(tents):
        tree_of[tent] = tree = chance.square(grid.beside(tent) & clearing)
        clearing ^= tree
    trees = sum(tree_of.values())
    if trees.bit_count() < count:
        # Pairing is symmetric, so the matching that finds tents for trees finds trees for tents.
        pairs = pair_off(grid, tents, trees, clearing)
        if isinstance(pairs, HallSet):
            return None
        tree_of, trees = pairs, sum(pairs.values())
    return Layout(grid, trees, tents, tree_of)


def _dropped_tents(grid: Grid, count: int, chance: Chance) -> int:
    """Drop tents where they fit, or give 0. That jams near 19% of the squares; shaking helps."""
    tents = 0
    for _ in range(SHAKES_TO_MAKE_ROOM):
        room = grid.everywhere & ~(tents | grid.ring(tents))
        while room and count:
            tent = chance.square(room)
            tents |= tent
            room &= ~(tent | grid.ring(tent))
            count -= 1
        if not count:
            return tents
        tents = _shaken(grid, tents, chance)
    return 0


def _loosened_lattice(grid: Grid, count: int, chance: Chance) -> int:
    """The tightest packing, a tent on every other square of every other row, thinned and shaken."""
    tents = sum(grid.row_masks[::2]) & sum(grid.col_masks[::2])
    while tents.bit_count() > count:
        tents ^= chance.square(tents)
    for _ in range((grid.rows + grid.cols) ** 2 // 2):
        tents = _shaken(grid, tents, chance)
    return tents


def _shaken(grid: Grid, tents: int, chance: Chance) -> int:
    """Slide some tents a square in each direction. Those that move together keep their distance."""
    for ahead, aside in ((1, grid.stride), (grid.stride, 1)):
        for forwards in (True, False):
            walls = tents | tents << aside | tents >> aside
            if forwards:
                free = grid.everywhere >> ahead & ~(walls >> 2 * ahead)
                movers = chance.half(tents & free)
                tents ^= movers | movers << ahead
            else:
                free = grid.everywhere << ahead & ~(walls << 2 * ahead)
                movers = chance.half(tents & free)
                tents ^= movers | movers >> ahead
    return tents
