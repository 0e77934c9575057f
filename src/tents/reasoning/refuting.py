"""Finding marks that lead to a contradiction, without words."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from tents.grid import bits
from tents.reasoning.chains import Budget
from tents.reasoning.ladder import BASIC, EXPERT, TRICKY
from tents.reasoning.position import Position
from tents.reasoning.propagation import Outcome, propagate

# Harder steps are tried on this many nearby squares before easier ones further away.
NEARBY = 64


class Refutation(NamedTuple):
    """A supposed mark, as a tent or else as grass, that steps up to `rank` show to be wrong."""

    tent: int
    grass: int
    rank: int
    outcome: Outcome


def neighbourhoods(position: Position, near: int, size: int) -> Iterator[list[int]]:
    """The possible squares, outwards from `near`, `size` at a time."""
    grid, squares = position.grid, position.possible
    near = near or grid.everywhere
    listed: list[int] = []
    while squares:
        for square in bits(squares & near):
            listed.append(square)
            if len(listed) == size:
                yield listed
                listed = []
        squares &= ~near
        near |= grid.ring(near)
    yield listed


def refutations(
    stalled: Position, squares: list[int], rank: int, budget: Budget
) -> Iterator[Refutation | None]:
    """Try both marks on each of `squares`. None is a mark that holds."""
    # Whatever follows from a mark that holds will hold too, and need not be tried.
    safe_tents = safe_grass = 0
    for square in squares:
        for tent, grass in (square & ~safe_tents, 0), (0, square & ~safe_grass):
            if budget.left <= 0:
                return
            if tent or grass:
                outcome = budget.propagate(stalled.after(tent, grass), rank)
                if not outcome.broken:
                    safe_tents |= outcome.position.tents
                    safe_grass |= ~outcome.position.places
                yield Refutation(tent, grass, rank, outcome) if outcome.broken else None


def refute_all(position: Position) -> Iterator[tuple[Refutation, Outcome]]:
    """From where the ladder has no move: each first mark to be refuted, and what then follows."""
    budget, near = Budget(position.grid), 0
    while wrong := _first_refutation(position.stalled(), near, budget):
        outcome = propagate(position.stalled().after(wrong.grass, wrong.tent), EXPERT)
        yield wrong, outcome
        if outcome.broken:
            return
        position, near = outcome.position, wrong.tent | wrong.grass


def _first_refutation(stalled: Position, near: int, budget: Budget) -> Refutation | None:
    for squares in neighbourhoods(stalled, near, NEARBY):
        for rank in BASIC, TRICKY, EXPERT:
            if found := next(filter(None, refutations(stalled, squares, rank, budget)), None):
                return found
    return None
