"""From a request to a board."""

from __future__ import annotations

from tents.generator.chance import Chance
from tents.generator.layout import scatter
from tents.generator.request import CannotDealError, Clues, Request, Seed, seed_text
from tents.grid import grid_of
from tents.puzzle import Puzzle
from tents.reasoning import deduce


def deal(
    rows: int,
    cols: int,
    *,
    difficulty: str | None = None,
    trees: int | None = None,
    clues: Clues | None = None,
    seed: Seed = None,
) -> Puzzle:
    """A board with one solution, labelled with its grade. The same seed gives the same board."""
    return deal_numbered(Request.of(rows, cols, difficulty, trees, clues), seed_text(seed), 0)


def deal_numbered(request: Request, seed: str, number: int) -> Puzzle:
    """One of the endless boards of a seed. Each has its own random numbers, so any worker will do."""
    if request.grade != "basic" or request.clues not in (None, "all"):
        raise CannotDealError("Only easy, normal and hard boards with all clues can be dealt.")
    chance = Chance(f"{number} {seed}")
    grid = grid_of(request.rows, request.cols)
    for _ in range(20):
        if layout := scatter(grid, request.trees, chance):
            doubt = deduce(layout.board()).open
            for _ in range(50 * request.trees):
                if not doubt:
                    break
                tent = chance.square(layout.tents & doubt)
                moved = layout.moved(tent, grid.ring(tent) | tent, chance)
                left = deduce(moved.board()).open
                if left.bit_count() <= doubt.bit_count():
                    layout, doubt = moved, left
            if not doubt:
                return layout.board().puzzle(grade="basic")
    raise CannotDealError("No such board was found. Ask for fewer trees or a larger board.")
