"""Techniques that look at one tree."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from tents.grid import Grid, bits, lowest
from tents.reasoning.position import Position, beside_two
from tents.reasoning.step import Contradiction, Finding, Reason
from tents.reasoning.wording import at


def tree_shadow(position: Position) -> Iterator[Finding]:
    """A square that touches every place of a tree is grass.

    Only a corner can: the one between two places at right angles, when the tree has no third.
    """
    grid, places, stride = position.grid, position.places, position.grid.stride
    left, right, up, down = places << 1, places >> 1, places << stride, places >> stride
    cornered = position.trees & (left ^ right) & (up ^ down)
    before, after = position.possible << 1, position.possible >> 1
    above = up & (left & before << stride | right & after << stride)
    below = down & (left & before >> stride | right & after >> stride)
    for tree in bits(cornered & (above | below)):
        sides = grid.beside(tree) & places
        corner = beside_two(grid, sides) & position.possible
        yield Finding(0, corner, partial(_why_shadow, grid, tree, sides))


def _why_shadow(grid: Grid, tree: int, sides: int, _: int) -> Reason:
    return Reason(
        f"The tree {at(grid, tree)} has two squares left for its tent. "
        "Both touch this square, so it is grass.",
        tree | sides,
    )


def tree_served(position: Position) -> Iterator[Finding]:
    """A square is grass if its only tree is used up by a tent that has no other tree."""
    grid, trees = position.grid, position.trees
    one_tree = ~beside_two(grid, trees)
    tents = position.tents & one_tree
    if shared := lowest(trees & beside_two(grid, tents)):
        raise Contradiction(
            lambda: Reason(
                f"two tents have only the tree {at(grid, shared)} between them",
                shared | grid.beside(shared) & tents,
            )
        )
    for square in bits(grid.beside(grid.beside(tents) & trees) & position.possible & one_tree):
        tree = grid.beside(square) & trees
        yield Finding(0, square, partial(_why_served, grid, tree, grid.beside(tree) & tents))


def _why_served(grid: Grid, tree: int, tent: int, _: int) -> Reason:
    return Reason(
        f"The tent {at(grid, tent)} has only one tree beside it, so that tree is used up. "
        "This square has no other tree, so it is grass.",
        tree | tent,
        ((tree, tent),),
    )
