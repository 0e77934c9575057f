"""Hardening: move pairs on a finished board, or hide clues, so that it asks more of a player."""

from __future__ import annotations

from typing import NamedTuple

from tents.generator.chance import Chance
from tents.generator.effort import Effort
from tents.generator.layout import Layout
from tents.generator.thinning import finishes, thinner_within
from tents.grid import BitPuzzle
from tents.reasoning import GRADES

MOVES_TO_HARDEN = 150
MOVES_TO_DEEPEN = 20
# The easier grades should stall with a square in doubt for each tree, or else this many.
DEEP_ENOUGH = 40
WHAT_IF_COST = 30


class Resistance(NamedTuple):
    """How a board stands up to the grades that are too easy for it."""

    # How many squares each leaves in doubt, the hardest of those grades first.
    doubts: list[int]
    # The squares left by the hardest that stalls: where a move is likeliest to stall the next.
    core: int

    @property
    def depth(self) -> int:
        return self.doubts[0]


def hardened(layout: Layout, grade: str, chance: Chance, effort: Effort) -> Layout | None:
    """A layout that needs `grade` and no more, from one that may need less."""
    held = _resistance(layout.board, grade, effort)
    deep = min(len(layout.tree_of), DEEP_ENOUGH)
    moves, spare = MOVES_TO_HARDEN + 2 * len(layout.tree_of), MOVES_TO_DEEPEN
    while held.depth < deep and moves and spare and effort:
        moves -= 1
        spare -= held.depth > 0
        moved = layout.nudged(held.core, chance)
        met = _resistance(moved.board, grade, effort)
        if met.doubts >= held.doubts and (not met.depth or _within(moved.board, grade, effort)):
            layout, held = moved, met
    return layout if held.depth else None


def hiding_clues(layout: Layout, grade: str, chance: Chance, effort: Effort) -> Layout:
    """Hide clues until the board needs `grade`, or no more can go."""
    if _resistance(layout.board, grade, effort).depth:
        return layout
    for board in thinner_within(layout.board, grade, chance):
        effort.spend(WHAT_IF_COST)
        layout = layout._replace(board=board)
        if _resistance(board, grade, effort).depth:
            break
    return layout


def _resistance(board: BitPuzzle, grade: str, effort: Effort) -> Resistance:
    doubts = []
    tents, left = 0, board.grid.everywhere
    core = left
    for easier in GRADES[: GRADES.index(grade)]:
        if left:
            tents, left, _, _ = effort.deduce(board, easier, tents)
            core = left or core
        doubts.append(left.bit_count())
    return Resistance(doubts[::-1], core)


def _within(board: BitPuzzle, grade: str, effort: Effort) -> bool:
    effort.spend(WHAT_IF_COST)
    return finishes(board, grade)
