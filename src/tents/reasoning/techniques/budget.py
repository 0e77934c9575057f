"""The board-wide count: as many tents as trees."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from tents.reasoning.position import Axis, Position, axes
from tents.reasoning.step import Contradiction, Finding, Reason
from tents.reasoning.techniques.gaps import packings
from tents.reasoning.wording import capital, is_grass, is_tent


def budget(position: Position) -> Iterator[Finding]:
    """There is one tent a tree, so the unclued rows (or columns) share a clue of their own."""
    for axis in axes(position.board):
        unclued = axis.unclued
        to_go = position.trees.bit_count() - axis.total - (position.tents & unclued).bit_count()
        rest = position.possible & unclued
        if 0 < 2 * to_go < rest.bit_count():  # Gaps hold a tent on every other square at least.
            continue
        early, late = packings(rest, axis.along)
        if not 0 <= to_go <= early.bit_count():
            raise Contradiction(partial(_off_budget, position, axis, early.bit_count()))
        if rest and to_go == 0:
            yield Finding(0, rest, partial(_why_budget, position, axis))
        elif to_go == early.bit_count() and early & late:
            yield Finding(early & late, 0, partial(_why_budget, position, axis))


def _share(position: Position, axis: Axis) -> tuple[int, str]:
    """The tents that the clues leave over, and the sum that shows it."""
    trees, clued = position.trees.bit_count(), axis.total
    share = trees - clued
    has = f"the board has {trees} tree{'' if trees == 1 else 's'}"
    tents = f"{share} tent{'' if share == 1 else 's'}"
    if axis.clues.count(None) == len(axis.clues):
        return share, f"{has}, so it needs {tents}"
    if share < 0 or None not in axis.clues:
        return share, f"{has}, but the {axis.noun} clues add up to {clued}"
    if axis.clues.count(None) == 1:
        rest = f"{axis.noun} {axis.clues.index(None) + 1}"
    else:
        rest = f"the {axis.noun}s with no clue"
    return share, f"{has} and the {axis.noun} clues add up to {clued}, leaving {tents} for {rest}"


def _why_budget(position: Position, axis: Axis, squares: int) -> Reason:
    share, sums = _share(position, axis)
    to_go = share - (position.tents & axis.unclued).bit_count()
    if share == 0:
        verdict = f"So {is_grass(squares)}"
    elif to_go == 0:
        verdict = f"{'It is' if share == 1 else 'They are'} already pitched, so {is_grass(squares)}"
    else:
        them = f"the last {to_go}" if to_go > 1 else "the last one"
        them = them if to_go < share else "them" if share > 1 else "it"
        verdict = f"There is only just room for {them}, so {is_tent(squares)}"
    return Reason(f"{capital(sums)}. {verdict}.", axis.unclued & position.places)


def _off_budget(position: Position, axis: Axis, room: int) -> Reason:
    share, sums = _share(position, axis)
    if share < 0 or not axis.unclued:
        return Reason(sums)
    pitched = (position.tents & axis.unclued).bit_count()
    if pitched > share:
        flaw = f"{pitched} {'is' if pitched == 1 else 'are'} pitched there"
    else:
        flaw = f"there is room for only {pitched + room}" if pitched + room else "there is no room"
    return Reason(f"{sums}, but {flaw}", axis.unclued & position.places)
