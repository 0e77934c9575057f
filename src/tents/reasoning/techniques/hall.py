"""Hall's theorem as a move: k trees that have just k places, or k tents that have just k trees.

The matching filter says which squares are settled. The evidence for one of them is whatever the
alternating paths reach from it. Any set that proves the square holds all of that, so it is the
smallest, whichever pairing the paths start from.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import lru_cache, partial

from tents.grid import Grid, bits
from tents.matching import HallSet, Pairing, obstacle, settled
from tents.reasoning.position import Position
from tents.reasoning.step import Contradiction, Finding, Reason
from tents.reasoning.wording import capital, either, is_tent, number, spelled, these


def hall_tent(position: Position) -> Iterator[Finding]:
    """If k trees have just k places between them, the open ones are tents."""
    if forced := _settled(position)[0]:
        pairing = _pairing(position)
        for square in bits(forced):
            trees = reach(position.grid, square, position.places, pairing.trees_of)
            tents = pairing.squares_of(trees) & position.possible
            yield Finding(tents, 0, partial(_why_tent, position, pairing, trees), trees.bit_count())


def hall_grass(position: Position) -> Iterator[Finding]:
    """If k tents have just k trees between them, a square with no other tree is grass."""
    grid = position.grid
    if barred := _settled(position)[1]:
        pairing = _pairing(position)
        for square in bits(barred):
            own_trees = grid.beside(square) & position.trees
            tents = reach(grid, own_trees, position.trees, pairing.squares_of)
            yield Finding(0, square, partial(_why_grass, pairing, tents), tents.bit_count())


@lru_cache(maxsize=1)  # The two techniques ask about the same position in turn.
def _settled(position: Position) -> tuple[int, int]:
    graph = position.grid, position.trees, position.tents, position.possible
    if (found := settled(*graph)) is None:
        raise Contradiction(lambda: shortage(obstacle(*graph) or HallSet(0, 0)))
    return found


def _pairing(position: Position) -> Pairing:
    pairing = Pairing(position.grid, position.trees, position.places)
    pairing.complete(position.tents)
    return pairing


def reach(grid: Grid, start: int, side: int, partners: Callable[[int], int]) -> int:
    """The partners of `start`, those of their neighbours in `side`, and so on."""
    reached = frontier = partners(start)
    while frontier := partners(grid.beside(frontier) & side) & ~reached:
        reached |= frontier
    return reached


def links(pairing: Pairing, tents: int) -> tuple[tuple[int, int], ...]:
    return tuple((pairing.trees_of(tent), tent) for tent in bits(tents))


def _why_tent(position: Position, pairing: Pairing, trees: int, squares: int) -> Reason:
    places = pairing.squares_of(trees)
    pitched, unmarked = places & position.tents, places & position.possible
    if unmarked == squares:
        have, verdict = these(squares, "square"), either(squares, is_tent(squares), "")
    else:
        have, verdict = (
            spelled(unmarked.bit_count(), "open square"),
            f"none can stay empty: {is_tent(squares)}",
        )
    if pitched:
        tents = either(pitched, "that tent", f"those {spelled(pitched.bit_count(), 'tent')}")
        have = f"{tents} and {have}"
    verdict = verdict or f"{'both' if squares.bit_count() == 2 else 'all these'} squares are tents"
    return Reason(
        f"{capital(these(trees, 'tree'))} have only {have} between them. "
        f"Each tree needs a tent of its own, so {verdict}.",
        trees | places,
        links(pairing, pitched | squares),
    )


def _why_grass(pairing: Pairing, tents: int, _: int) -> Reason:
    count = tents.bit_count()
    return Reason(
        f"{capital(these(tents, 'tent'))} have only {number(count)} trees between them, so they "
        f"use up {'both' if count == 2 else 'all of them'}. No tree is left for this square, "
        "so it is grass.",
        tents | pairing.trees_of(tents),
        links(pairing, tents),
    )


def shortage(hall_set: HallSet) -> Reason:
    trees, squares = hall_set
    if hall_set.starves_trees:
        flaw = f"{these(trees, 'tree')} have only {spelled(squares.bit_count(), 'square')}"
        return Reason(f"{flaw} for their tents", trees | squares)
    flaw = f"{these(squares, 'tent')} have only {spelled(trees.bit_count(), 'tree')}"
    return Reason(f"{flaw} between them", trees | squares)
