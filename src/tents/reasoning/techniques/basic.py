"""The five basic reasons. `propagation.settle` is the same five without words."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from tents.grid import Grid, bits, lowest
from tents.reasoning.position import Line, Position, beside_two
from tents.reasoning.step import Contradiction, Finding, Reason
from tents.reasoning.wording import (
    at,
    capital,
    either,
    is_grass,
    is_tent,
    line_needs,
    number,
    only,
    spelled,
    these,
)


def no_tree(position: Position) -> Iterator[Finding]:
    """A square beside no tree is grass."""
    grid = position.grid
    out_of_reach = ~grid.beside(position.trees)
    if stray := lowest(position.tents & out_of_reach):
        raise Contradiction(lambda: Reason(f"the tent {at(grid, stray)} has no tree", stray))
    if squares := position.open & out_of_reach:
        yield Finding(0, squares, partial(_why_no_tree, position))


def _why_no_tree(position: Position, squares: int) -> Reason:
    if squares.bit_count() == 1:
        return Reason(
            "No tree is directly above, below, left or right of this square, so it is grass.",
            position.grid.beside(squares) or squares,
        )
    return Reason(
        f"A tent must stand beside a tree. {capital(these(squares, 'square'))} have no tree "
        "beside them, so they are grass.",
        position.trees or squares,
    )


def line_full(position: Position) -> Iterator[Finding]:
    """A line that has all its tents is grass elsewhere."""
    for squares, clue, line in position.lines:
        pitched = (position.tents & squares).bit_count()
        if pitched > clue:
            raise Contradiction(partial(_overfull, position.line(line)))
        if pitched == clue and (rest := position.open & squares):
            yield Finding(0, rest, partial(_why_full, position.line(line)))


def _why_full(line: Line, squares: int) -> Reason:
    if not line.clue:
        return Reason(f"The clue of {line.name} is 0, so {is_grass(squares)}.", line.squares)
    has = "its one tent" if line.clue == 1 else f"its {spelled(line.clue, 'tent')}"
    return Reason(f"{capital(line.name)} already has {has}, so {is_grass(squares)}.", line.squares)


def _overfull(line: Line) -> Reason:
    has = spelled(line.clue - line.to_go, "tent")
    return Reason(f"{line.name} has {has}, though its clue is {line.clue}", line.squares)


def beside_tent(position: Position) -> Iterator[Finding]:
    """A square that touches a tent is grass."""
    grid, tents = position.grid, position.tents
    if touching := tents & grid.ring(tents):
        pair = lowest(touching) | lowest(grid.ring(lowest(touching)) & tents)
        raise Contradiction(lambda: Reason(f"the tent {at(grid, pair)} touches another", pair))
    for tent in bits(tents & grid.ring(position.open)):
        yield Finding(0, grid.ring(tent) & position.open, partial(_why_beside, grid, tent))


def _why_beside(grid: Grid, tent: int, squares: int) -> Reason:
    touch = either(squares, "touches", "touch")
    return Reason(
        f"Tents never touch, even at a corner. {capital(these(squares, 'square'))} {touch} the "
        f"tent {at(grid, tent)}, so {either(squares, 'it is', 'they are')} grass.",
        tent,
    )


def line_exact(position: Position) -> Iterator[Finding]:
    """A line with just as many possible squares as tents to go has a tent on each."""
    places = position.places
    for squares, clue, line in position.lines:
        spare = (places & squares).bit_count() - clue
        if spare < 0:
            room = (position.possible & squares).bit_count()
            raise Contradiction(partial(lacks_room, position.line(line), room))
        if spare == 0 and (rest := position.possible & squares):
            yield Finding(rest, 0, partial(_why_exact, position.line(line)))


def _why_exact(line: Line, squares: int) -> Reason:
    if line.to_go == 1:
        ending = "this is the only square left for it"
    else:
        all_of_them = "both are tents" if line.to_go == 2 else "all of them are tents"
        verdict = all_of_them if squares.bit_count() == line.to_go else is_tent(squares)
        ending = f"it has just {number(line.to_go)} squares left, so {verdict}"
    return Reason(f"{capital(line_needs(line))}, and {ending}.", line.squares)


def lacks_room(line: Line, room: int) -> Reason:
    has = f"room for {only(room)}" if room else "no square left"
    return Reason(f"{line_needs(line)} but has {has}", line.squares)


def tree_single(position: Position) -> Iterator[Finding]:
    """A tree with no tent beside it, and one possible square, has its tent there."""
    grid, places = position.grid, position.places
    if starved := lowest(position.trees & ~grid.beside(places)):
        raise Contradiction(
            lambda: Reason(f"the tree {at(grid, starved)} has no square for its tent", starved)
        )
    for tree in bits(position.trees & grid.beside(position.possible) & ~beside_two(grid, places)):
        yield Finding(grid.beside(tree) & position.possible, 0, partial(_why_single, grid, tree))


def _why_single(grid: Grid, tree: int, square: int) -> Reason:
    return Reason(
        f"The tree {at(grid, tree)} needs a tent, and this is the only square left beside it.",
        tree,
        ((tree, square),),
    )
