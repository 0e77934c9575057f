"""The ladder without words: as far as a grade's techniques reach, as fast as can be."""

from __future__ import annotations

from typing import NamedTuple

from tents.grid import BitPuzzle

GRADES = ("basic", "tricky", "expert", "extreme", "search")


class Deduction(NamedTuple):
    """Where reasoning stopped. `open` is 0 when it finished the board."""

    tents: int
    open: int
    grade: str
    rounds: int


def deduce(board: BitPuzzle, up_to: str = "basic", tents: int = 0, grass: int = 0) -> Deduction:
    """Reason from these marks, which some solution must have, with no step above `up_to`."""
    grid, trees, clues = board
    stride = grid.stride
    lines = [line for line in zip(grid.lines, clues, strict=True) if line[1] is not None]
    possible = grid.beside(trees) & ~(trees | tents | grass | grid.ring(tents))
    rounds = 0
    while possible:
        full = pitched = 0
        unsettled = []
        for line in lines:
            squares, clue = line
            if rest := possible & squares:
                to_go = clue - (tents & squares).bit_count()  # type: ignore[operator]
                if not to_go:
                    full |= rest
                elif rest.bit_count() == to_go:
                    pitched |= rest
                else:
                    unsettled.append(line)
        lines = unsettled
        possible ^= full
        places = possible | tents
        left, right, up, down = places << 1, places >> 1, places << stride, places >> stride
        cornered = trees & ~(left & right | up & down | (left | right) & (up | down))
        pitched |= grid.beside(cornered) & possible
        if not pitched | full:
            break
        tents |= pitched
        possible &= ~(pitched | grid.ring(pitched))
        rounds += 1
    return Deduction(tents, possible, "basic", rounds)
