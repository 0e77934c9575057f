"""The one ordered list of techniques, easiest first, that hints, grades and the generator use."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from tents.grid import Grid, lowest
from tents.reasoning.position import Position
from tents.reasoning.step import Finding, Step
from tents.reasoning.techniques import basic, budget, counting, gaps, hall, trees

GRADES = ("basic", "tricky", "expert", "extreme", "search")
BASIC, TRICKY, EXPERT, EXTREME, SEARCH = range(len(GRADES))


class Technique(NamedTuple):
    """`find` may assume that no earlier technique applies. `rank` is its place in GRADES."""

    name: str
    rank: int
    find: Callable[[Position], Iterator[Finding]]


# Every technique is monotone: what it finds stays within its grade's reach when more true marks
# are added. So the order of moves never changes a grade, and `deduce` may make them in bulk.
LADDER = (
    Technique("no-tree", BASIC, basic.no_tree),
    Technique("line-full", BASIC, basic.line_full),
    Technique("beside-tent", BASIC, basic.beside_tent),
    Technique("line-exact", BASIC, basic.line_exact),
    Technique("tree-single", BASIC, basic.tree_single),
    Technique("line-gap", TRICKY, gaps.line_gap),
    Technique("line-shadow", TRICKY, gaps.line_shadow),
    Technique("tree-shadow", TRICKY, trees.tree_shadow),
    Technique("tree-served", TRICKY, trees.tree_served),
    Technique("line-trees", TRICKY, counting.line_trees),
    Technique("budget", TRICKY, budget.budget),
    Technique("hall-tent", EXPERT, hall.hall_tent),
    Technique("hall-grass", EXPERT, hall.hall_grass),
    Technique("line-pair", EXPERT, gaps.line_pair),
    Technique("line-claim", EXPERT, counting.line_claim),
    Technique("band", EXPERT, counting.band),
)

# The two last resorts follow the list: what-if is built from it, and search asks the solver.
RANKS = {technique.name: technique.rank for technique in LADDER} | {
    "what-if": EXTREME,
    "search": SEARCH,
}


class Move(NamedTuple):
    """A finding, cut down to the squares that one step will settle."""

    technique: Technique
    finding: Finding
    squares: int

    @property
    def marks(self) -> tuple[int, int]:
        return self.finding.tents & self.squares, self.finding.grass & self.squares

    def step(self, grid: Grid) -> Step:
        return self.finding.why(self.squares).step(grid, self.technique.name, *self.marks)


def easiest(position: Position, near: int = 0, within: int = -1, rank: int = EXPERT) -> Move | None:
    """The easiest move on the squares `within`, and of those the closest to the squares `near`."""
    for technique in LADDER:
        if technique.rank > rank:
            break
        if findings := [found for found in technique.find(position) if found.squares & within]:
            least = min(found.effort for found in findings)
            findings = [found for found in findings if found.effort == least]
            squares = 0
            for found in findings:
                squares |= found.squares
            square = nearest(position.grid, squares & within, near)
            chosen = next(found for found in findings if found.squares & square)
            return Move(technique, chosen, chosen.squares & within)
    return None


def nearest(grid: Grid, squares: int, near: int) -> int:
    """The one of `squares` that is fewest steps from `near`; the first, if `near` is empty."""
    while near and not near & squares:
        near |= grid.beside(near)
    return lowest(near & squares or squares)
