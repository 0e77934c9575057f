"""Why a board has no solution, in a sentence."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from tents.grid import BitPuzzle, Grid, lowest
from tents.matching import HallSet, obstacle
from tents.puzzle import counted, square_name

SQUARES_NAMED = 6


class Reason(NamedTuple):
    text: str
    focus: int = 0


def why_none(board: BitPuzzle, tents: int = 0, grass: int = 0) -> Reason:
    """The plainest cause that can be seen, for a position already known to have no solution."""
    return next(_causes(board, tents, grass))


def _causes(board: BitPuzzle, tents: int, grass: int) -> Iterator[Reason]:
    grid, trees, clues = board
    yield from _wrong_totals(board)
    if touching := tents & grid.ring(tents):
        yield Reason(f"The tents at {_names(grid, touching)} touch.", touching)
    possible = grid.beside(trees) & ~(trees | grass | tents | grid.ring(tents))
    yield from _shortfalls(board, tents, possible, "")
    for line, clue in zip(grid.lines, clues, strict=True):
        if clue == (tents & line).bit_count():
            possible &= ~line
    yield from _shortfalls(board, tents, possible, " outside the lines that take no more tents")
    marks = " and keeps these marks" if tents or grass else ""
    if any(clue is not None for clue in clues):
        yield Reason(
            f"No way of giving each tree its own tent{marks and ', with these marks,'} "
            "meets the clues without two tents touching."
        )
    yield Reason(f"Every way that gives each tree its own tent{marks} makes two tents touch.")


def _wrong_totals(board: BitPuzzle) -> Iterator[Reason]:
    grid, trees, clues = board
    for kind, counts in (("row", clues[: grid.rows]), ("column", clues[grid.rows :])):
        total = sum(clue or 0 for clue in counts)
        if total > trees.bit_count() or (total < trees.bit_count() and None not in counts):
            has = counted(trees.bit_count(), "tree")
            yield Reason(f"The {kind} clues add up to {total}, but the board has {has}.")


def _shortfalls(board: BitPuzzle, tents: int, possible: int, where: str) -> Iterator[Reason]:
    grid, trees, clues = board
    if hall_set := obstacle(grid, trees, tents, possible):
        yield Reason(_hall_sentence(grid, hall_set, where), hall_set.trees | hall_set.squares)
    for number, (line, clue) in enumerate(zip(grid.lines, clues, strict=True)):
        if clue is None:
            continue
        needs = f"{grid.line_name(number).capitalize()} needs {counted(clue, 'tent')}"
        pitched = (tents & line).bit_count()
        if pitched > clue:
            yield Reason(f"{needs}, but has {pitched}.", line)
        if (most := pitched + _room(grid, possible & line)) < clue:
            yield Reason(
                f"{needs}, but has room for {f'only {most}' if most else 'none'}{where}.", line
            )


def _hall_sentence(grid: Grid, hall_set: HallSet, where: str) -> str:
    trees, squares = hall_set
    if not squares:
        return f"The tree at {_names(grid, trees)} has no free square for its tent{where}."
    if not trees:
        return f"The tent at {_names(grid, squares)} is beside no tree."
    if hall_set.starves_trees:
        return (
            f"The {trees.bit_count()} trees at {_names(grid, trees)} have only "
            f"{counted(squares.bit_count(), 'free square')} between them{where}."
        )
    return (
        f"The {squares.bit_count()} tents at {_names(grid, squares)} have only "
        f"{counted(trees.bit_count(), 'tree')} between them."
    )


def _room(grid: Grid, squares: int) -> int:
    """The most tents that these squares of one line can hold."""
    room = 0
    while first := lowest(squares):
        squares &= ~(first | grid.beside(first))
        room += 1
    return room


def _names(grid: Grid, mask: int) -> str:
    names = [square_name(square) for square in grid.squares(mask)]
    if len(names) > SQUARES_NAMED:
        names[SQUARES_NAMED - 1 :] = [f"{len(names) - SQUARES_NAMED + 1} more"]
    return " and ".join(names) if len(names) < 3 else f"{'; '.join(names[:-1])}; and {names[-1]}"
