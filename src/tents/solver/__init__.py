"""How many solutions a board has, as fast as that can be told."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tents.grid import BitPuzzle
from tents.puzzle import Marks, Puzzle, Square
from tents.solver.counting import DEFAULT_BUDGET, Found, Status, search

from tents.solver.reasons import why_none

__all__ = ["DEFAULT_BUDGET", "Found", "SolveResult", "Status", "search", "solve", "why_none"]


@dataclass(frozen=True)
class SolveResult:
    status: Status
    solutions: tuple[frozenset[Square], ...]
    reason: str | None = None


def solve(
    puzzle: Puzzle,
    *,
    max_solutions: int = 2,
    tents: Iterable[Sequence[int]] = (),
    grass: Iterable[Sequence[int]] = (),
    timeout: float | None = None,
) -> SolveResult:
    board = BitPuzzle.of(puzzle)
    grid = board.grid
    marks = Marks.on(puzzle, tents, grass)
    found = search(
        board, grid.mask(marks.tents), grid.mask(marks.grass), limit=max(2, max_solutions)
    )
    return SolveResult(
        found.status, tuple(frozenset(grid.squares(s)) for s in found.solutions[:max_solutions])
    )
