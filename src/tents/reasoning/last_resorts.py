"""What to say where the techniques end: a searched square, the squares in doubt, or no solution."""

from __future__ import annotations

from dataclasses import replace

from tents.grid import lowest
from tents.reasoning.chains import Budget
from tents.reasoning.ladder import TRICKY, nearest
from tents.reasoning.position import Position
from tents.reasoning.propagation import propagate
from tents.reasoning.step import Reason, Step
from tents.reasoning.wording import these
from tents.solver import Found, search

# The search for more squares in doubt: how many squares it asks about, and its dead ends for each.
DOUBTS_TRIED = 40
DOUBT_BUDGET = 20
# How many tents a search step compares.
SEARCH_CHOICES = 12


def searched(position: Position, solution: int, near: int, budget: Budget) -> Step:
    """A tent of the only solution: of those close by, the one that lets most steps follow."""
    grid = position.grid
    tents = solution & position.open
    choices: list[int] = []
    while tents and len(choices) < SEARCH_CHOICES:
        choices.append(nearest(grid, tents, near))
        tents ^= choices[-1]

    def left_after(tent: int) -> int:
        return propagate(position.stalled().after(tent, 0), TRICKY).position.possible.bit_count()

    tent = min(choices, key=left_after)
    why = (
        "No technique finds a move here"
        if budget.left > 0
        else "There are too many what-ifs to try"
    )
    return Reason(
        f"{why}, so this step comes from a computer search: "
        "the only solution left has a tent on this square.",
        tent,
    ).step(grid, "search", tent)


def in_doubt(position: Position, found: Found) -> Step:
    """Squares on which solutions are known to differ. On a small board, that is all of them."""
    grid, (one, other, *_) = position.grid, found.solutions
    doubt = one ^ other
    untried = position.possible & ~doubt
    for _ in range(DOUBTS_TRIED * 400 // max(400, grid.rows * grid.cols)):
        if not (square := lowest(untried)):
            break
        tents, grass = position.tents | square & ~one, position.grass | square & one
        for third in search(position.board, tents, grass, limit=1, budget=DOUBT_BUDGET).solutions:
            doubt |= one ^ third
        untried &= ~(doubt | square)
    return Reason(
        f"More than one solution fits from here, so reasoning cannot settle "
        f"{these(doubt, 'square')}. Each is a tent in one solution and grass in another.",
        doubt,
    ).step(grid, "stuck")


def out_of_budget() -> Step:
    return Step(
        "stuck",
        text="No technique finds a move here, and the search ran out of budget before it "
        "could tell how many solutions are left.",
    )


def no_solution(contradiction: Step | None) -> Step:
    """The last step on a board with no solution. None: only search could show it."""
    if contradiction is None:
        return Step(
            "contradiction",
            text="This board has no solution. No technique shows why, but a computer search of "
            "the open squares finds that every way to fill them breaks a rule.",
        )
    return replace(contradiction, text=f"This board has no solution: {contradiction.text}.")
