"""Hardening: move pairs on a finished board, or hide clues, so that it asks more of a player."""

from __future__ import annotations

from tents.generator.chance import Chance
from tents.generator.effort import Effort
from tents.generator.layout import Layout
from tents.generator.thinning import finishes, thinner_within
from tents.grid import BitPuzzle
from tents.reasoning import GRADES

MOVES_TO_LENGTHEN = 60
MOVES_TO_HARDEN = 150
MOVES_TO_DEEPEN = 20
# The easier grades should stall with a square in doubt for each tree, or else this many.
DEEP_ENOUGH = 40
WHAT_IF_COST = 30


def lengthened(layout: Layout, rounds: int, chance: Chance, effort: Effort) -> Layout:
    """A basic layout that takes about `rounds` rounds of reasoning, if it took fewer."""
    took = effort.deduce(layout.board, "basic").rounds
    for _ in range(MOVES_TO_LENGTHEN + len(layout.tree_of)):
        if took >= rounds or not layout.tents:
            break
        moved = layout.nudged(layout.tents, chance)
        reach = effort.deduce(moved.board, "basic")
        if not reach.open and reach.rounds >= took:
            layout, took = moved, reach.rounds
    return layout


def hardened(layout: Layout, grade: str, chance: Chance, effort: Effort) -> Layout | None:
    """A layout that needs `grade` and no more, from one that may need less."""
    held = _resistance(layout.board, grade, effort)
    deep = min(len(layout.tree_of), DEEP_ENOUGH)
    moves, spare = MOVES_TO_HARDEN + 2 * len(layout.tree_of), MOVES_TO_DEEPEN
    while held[0] < deep and moves and spare and effort:
        moves -= 1
        spare -= held[0] > 0
        moved = layout.nudged(layout.tents, chance)
        resistance = _resistance(moved.board, grade, effort)
        if resistance >= held and (not resistance[0] or _within(moved.board, grade, effort)):
            layout, held = moved, resistance
    return layout if held[0] else None


def hiding_clues(layout: Layout, grade: str, chance: Chance, effort: Effort) -> Layout:
    """Hide clues until the board needs `grade`, or no more can go."""
    if _resistance(layout.board, grade, effort)[0]:
        return layout
    for board in thinner_within(layout.board, grade, chance):
        effort.spend(WHAT_IF_COST)
        layout = layout._replace(board=board)
        if _resistance(board, grade, effort)[0]:
            break
    return layout


def _resistance(board: BitPuzzle, grade: str, effort: Effort) -> list[int]:
    """The squares that each easier grade leaves in doubt, the hardest of those grades first."""
    doubts = []
    tents, doubt = 0, 1
    for easier in GRADES[: GRADES.index(grade)]:
        if doubt:
            reach = effort.deduce(board, easier, tents)
            tents, doubt = reach.tents, reach.open.bit_count()
        doubts.append(doubt)
    return doubts[::-1]


def _within(board: BitPuzzle, grade: str, effort: Effort) -> bool:
    effort.spend(WHAT_IF_COST)
    return finishes(board, grade)
