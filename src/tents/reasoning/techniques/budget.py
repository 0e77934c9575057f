"""The board-wide count: as many tents as trees. Its reasons are sums, so they use digits."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from tents.matching import obstacle
from tents.puzzle import counted
from tents.reasoning.position import Axis, Position, axes
from tents.reasoning.step import Contradiction, Finding, Reason
from tents.reasoning.techniques.gaps import packings
from tents.reasoning.techniques.hall import shortage
from tents.reasoning.wording import is_grass, is_tent


def budget(position: Position) -> Iterator[Finding]:
    """There is one tent a tree, so the unclued rows (or columns) share a clue of their own."""
    for axis in axes(position.board):
        unclued = axis.unclued
        to_go = _share(position, axis) - (position.tents & unclued).bit_count()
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


def _share(position: Position, axis: Axis) -> int:
    """The tents that the clues leave for the lines that have none."""
    return position.trees.bit_count() - axis.total


def clues_add_up(position: Position, axis: Axis) -> bool:
    share = _share(position, axis)
    return share >= 0 if axis.unclued else share == 0


def _whose(axis: Axis) -> str:
    if axis.clues.count(None) == 1:
        return f"{axis.noun} {axis.clues.index(None) + 1}"
    return f"the {axis.noun}s with no clue"


def _why_budget(position: Position, axis: Axis, squares: int) -> Reason:
    share, trees = _share(position, axis), counted(position.trees.bit_count(), "tree")
    if axis.unclued == position.grid.everywhere:
        sums = f"The board has {trees}, so it needs {counted(share, 'tent')}"
    else:
        sums = (
            f"The board has {trees} and the {axis.noun} clues add up to {axis.total}, "
            f"leaving {counted(share, 'tent')} for {_whose(axis)}"
        )
    to_go = share - (position.tents & axis.unclued).bit_count()
    if share == 0:
        verdict = f"So {is_grass(squares)}"
    elif to_go == 0:
        verdict = f"{'It is' if share == 1 else 'They are'} already pitched, so {is_grass(squares)}"
    elif to_go == 1:
        verdict = "One is still to pitch, and this is the only square left for it"
    else:
        verdict = (
            f"The gaps left only just hold the {to_go} still to pitch, so each gap must be full: "
            f"{is_tent(squares)}"
        )
    return Reason(f"{sums}. {verdict}.", axis.unclued & position.places)


def _off_budget(position: Position, axis: Axis, room: int) -> Reason:
    share, trees = _share(position, axis), counted(position.trees.bit_count(), "tree")
    if not clues_add_up(position, axis):
        return Reason(
            f"the {axis.noun} clues add up to {axis.total}, but the board has {trees}",
            position.trees,
        )
    pitched = (position.tents & axis.unclued).bit_count()
    # A few trees that are short of squares are plainer to see than a count of the whole board.
    if hall_set := obstacle(position.grid, position.trees, position.tents, position.possible):
        return shortage(hall_set)
    flaw = f"{pitched} {'is' if pitched == 1 else 'are'} pitched"
    if pitched <= share:
        flaw = f"there is room for {f'only {pitched + room}' if pitched + room else 'none'}"
    if axis.unclued == position.grid.everywhere:
        text = f"the board needs {counted(share, 'tent')}, one for each tree, but {flaw}"
    else:
        sums = (
            f"{trees}, less {axis.total} in the {axis.noun} clues"
            if axis.total
            else "one for each tree"
        )
        text = f"{_whose(axis)} must take {counted(share, 'tent')} ({sums}), but {flaw}"
    return Reason(text, axis.unclued & position.places or axis.unclued)
