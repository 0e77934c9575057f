"""Counting solutions by depth-first search."""

from __future__ import annotations

from typing import Literal, NamedTuple

from tents.grid import BitPuzzle, lowest
from tents.solver.propagation import State, opening, propagate

Status = Literal["unique", "multiple", "none", "unknown"]
DEFAULT_BUDGET = 200_000


class Found(NamedTuple):
    solutions: list[int]
    complete: bool

    @property
    def status(self) -> Status:
        if len(self.solutions) > 1:
            return "multiple"
        if not self.complete:
            return "unknown"
        return "unique" if self.solutions else "none"


def search(
    board: BitPuzzle,
    tents: int = 0,
    grass: int = 0,
    *,
    limit: int = 2,
    budget: int = DEFAULT_BUDGET,
) -> Found:
    grid, trees, _ = board
    state = opening(board, tents, grass)
    solutions: list[int] = []
    pending: list[tuple[State, int]] = []
    while True:
        if state is not None and state.possible:
            square = choose(state)
            pending.append((state, square))
            state = propagate(grid, trees, state, square, 0)
            continue
        if state is None:
            budget -= 1
        else:
            solutions.append(state.tents)
        if not pending or len(solutions) >= limit:
            return Found(solutions, True)
        if budget < 0:
            return Found(solutions, False)
        parent, square = pending.pop()
        state = propagate(grid, trees, parent, 0, square)


def choose(state: State) -> int:
    best, fewest = state.possible, 1000
    for line, clue in state.rows + state.cols:
        room = state.possible & line
        slack = room.bit_count()
        if 0 < slack < fewest:
            best, fewest = room, slack
    return lowest(best)
