"""What-if: suppose a mark, and follow easier steps to a contradiction."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from tents.grid import Grid, bits
from tents.reasoning.chains import Budget, chain_to_contradiction
from tents.reasoning.ladder import BASIC, EXPERT, TRICKY
from tents.reasoning.position import Position
from tents.reasoning.propagation import Outcome
from tents.reasoning.step import Reason, Step
from tents.reasoning.wording import at, counted

# With a refutation in hand, the look for a shorter one ends after this many passes a grade.
PATIENCE = 2000
# How many of the quickest refutations are cut down to their chains and compared.
SHORTLIST = 2
# The look also ends once that many have been found that take no more rounds than this.
QUICK = 1
# Each grade of harder steps must save a player from a chain this much longer.
SHORT_CHAIN = 2


class Refutation(NamedTuple):
    """A supposed mark, as a tent or else as grass, that leads to a contradiction."""

    tent: int
    grass: int
    outcome: Outcome


def refutations(
    position: Position, rank: int, near: int, budget: Budget
) -> Iterator[Refutation | None]:
    """Try both marks on each possible square, outwards from `near`. None is a mark that holds."""
    # Whatever follows from a mark that holds will hold too, and need not be tried.
    safe_tents = safe_grass = 0
    for square in _outwards(position.grid, position.possible, near):
        for tent, grass in (square & ~safe_tents, 0), (0, square & ~safe_grass):
            if budget.left <= 0:
                return
            if tent or grass:
                outcome = budget.propagate(position.after(tent, grass), rank)
                if not outcome.broken:
                    safe_tents |= outcome.position.tents
                    safe_grass |= ~outcome.position.places
                yield Refutation(tent, grass, outcome) if outcome.broken else None


def _outwards(grid: Grid, squares: int, near: int) -> Iterator[int]:
    near = near or grid.everywhere
    while squares:
        yield from bits(squares & near)
        squares &= ~near
        near |= grid.ring(near)


def first_refutation(position: Position, near: int, budget: Budget) -> Refutation | None:
    """Any mark that is wrong, in a position where the ladder has no move."""
    position = position.stalled()
    for rank in BASIC, TRICKY, EXPERT:
        if found := next(filter(None, refutations(position, rank, near, budget)), None):
            return found
    return None


def what_if(position: Position, near: int, budget: Budget) -> Step | None:
    """The shortest chain found. Harder steps are let in only while it is long, or there is none."""
    position = position.stalled()
    best: Step | None = None
    shortest = position.possible.bit_count() + 1
    for rank in BASIC, TRICKY, EXPERT:
        if best and shortest <= SHORT_CHAIN * rank:
            break
        found: list[Refutation] = []
        give_up, quick = budget.passes + PATIENCE, 0
        for refutation in refutations(position, rank, near, budget):
            if refutation:
                found.append(refutation)
                quick += refutation.outcome.rounds <= QUICK
            if quick == SHORTLIST or ((found or best) and budget.passes > give_up):
                break
        found.sort(key=lambda r: (r.outcome.rounds, r.outcome.position.tents.bit_count()))
        for refutation in found[:SHORTLIST]:
            # A chain seldom has fewer steps than its propagation took rounds.
            if best and refutation.outcome.rounds >= shortest:
                break
            step = _told(position, refutation, rank, budget)
            if step and len(_forced(step.chain)) < shortest:
                best, shortest = step, len(_forced(step.chain))
    return best


def _forced(chain: Sequence[Step]) -> list[Step]:
    """The steps of a chain that take any thought."""
    return [s for s in chain if s.technique not in ("suppose", "beside-tent", "contradiction")]


def _told(position: Position, refutation: Refutation, rank: int, budget: Budget) -> Step | None:
    grid = position.grid
    tent, grass, _ = refutation
    chain = chain_to_contradiction(position.after(tent, grass), rank, tent | grass, budget)
    if chain is None:
        return None
    *moves, end = chain
    supposed, proved = ("a tent", "grass") if tent else ("grass", "a tent")
    opening = Reason(f"Suppose the square {at(grid, tent | grass)} is {supposed}.")
    text = (
        f"Suppose this square is {supposed}. {_course(grid, moves)} {end.text}. "
        f"So this square is {proved}."
    )
    evidence = grid.mask(end.focus) | grid.mask(square for move in moves for square in move.tents)
    return replace(
        Reason(text, evidence & ~(tent | grass) or tent | grass).step(grid, "what-if", grass, tent),
        chain=(
            opening.step(grid, "suppose", tent, grass),
            *moves,
            replace(end, text=f"Now {end.text}."),
        ),
    )


def _course(grid: Grid, moves: list[Step]) -> str:
    """The way to the contradiction, in the few words that can lead up to it."""
    forced = _forced(moves)
    tents = grid.mask(square for move in forced for square in move.tents)
    if not forced:
        return "Then"
    if len(forced) == tents.bit_count() == 1:
        return f"That forces a tent {at(grid, tents)}, and then"
    return f"After {counted(len(forced), 'forced step')},"
