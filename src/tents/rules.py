"""What is wrong with a position, and whether it is finished."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from tents.grid import BitPuzzle, Grid, bits
from tents.matching import Pairing
from tents.puzzle import Marks, Puzzle, Square

Rule = Literal["touching", "no-tree", "line-over", "unpaired"]


@dataclass(frozen=True)
class RuleError:
    """One broken rule, and the tents that break it."""

    rule: Rule
    squares: tuple[Square, ...]


@dataclass(frozen=True)
class Verdict:
    """An unfinished board is not solved, and need have no errors."""

    solved: bool
    errors: tuple[RuleError, ...]

    def to_json(self) -> dict[str, Any]:
        errors = [
            {"rule": error.rule, "squares": [list(square) for square in error.squares]}
            for error in self.errors
        ]
        return {"solved": self.solved, "errors": errors}


def check(puzzle: Puzzle, tents: Iterable[Sequence[int]] = ()) -> Verdict:
    """Judge `tents` by the rules alone, without looking for the answer."""
    board = BitPuzzle.of(puzzle)
    grid = board.grid
    pitched = grid.mask(Marks.on(puzzle, tents).tents)
    errors = tuple(
        RuleError(rule, grid.squares(culprits))
        for rule, culprits in _suspects(board, pitched)
        if culprits
    )
    finished = pitched.bit_count() == board.trees.bit_count() and all(
        clue is None or (pitched & line).bit_count() == clue
        for line, clue in zip(grid.lines, board.clues, strict=True)
    )
    return Verdict(finished and not errors, errors)


def _suspects(board: BitPuzzle, tents: int) -> Iterator[tuple[Rule, int]]:
    grid, trees, clues = board
    yield "touching", tents & grid.ring(tents)
    yield "no-tree", tents & ~grid.beside(trees)
    for line, clue in zip(grid.lines, clues, strict=True):
        if clue is not None and (tents & line).bit_count() > clue:
            yield "line-over", tents & line
    yield "unpaired", _short_of_trees(grid, trees, tents & grid.beside(trees))


def _short_of_trees(grid: Grid, trees: int, tents: int) -> int:
    """The tents that some best pairing leaves without a tree. No later tent can mend that."""
    # Sides are mutual, so the tents can play the part of trees that look for a square.
    pairing = Pairing(grid, tents, trees)
    culprits = 0
    for tent in bits(tents ^ pairing.trees_of(trees)):
        if crowd := pairing.house(tent):
            culprits |= crowd.trees
    return culprits
