"""Everything that follows from a position without guessing, for all squares at once."""

from __future__ import annotations

from typing import NamedTuple

from tents.grid import BitPuzzle, Grid
from tents.matching import settled

# A set of squares and the number of tents that it holds in a solution.
Quota = tuple[int, int]


class State(NamedTuple):
    """A position in the search."""

    tents: int
    possible: int
    # The trees that may still use the square on that side.
    right: int
    left: int
    down: int
    up: int
    # The clued lines that still have a possible square.
    rows: list[Quota]
    cols: list[Quota]
    # The unclued rows taken together, and the unclued columns: they share the tents left over.
    budgets: list[Quota]


def opening(board: BitPuzzle, tents: int = 0, grass: int = 0) -> State | None:
    """The position with these marks, propagated. None if that ends in a contradiction."""
    grid, trees, clues = board
    directions: list[list[Quota]] = []
    budgets: list[Quota] = []
    for lines, counts in ((grid.row_masks, clues), (grid.col_masks, clues[grid.rows :])):
        quotas = []
        unclued, spare = 0, trees.bit_count()
        for line, clue in zip(lines, counts, strict=False):
            if clue is None:
                unclued |= line
            else:
                quotas.append((line, clue))
                spare -= clue
        directions.append(quotas)
        if unclued or spare:
            budgets.append((unclued, spare))
    possible = grid.beside(trees) & ~(trees | grass)
    if tents & ~possible:
        return None
    rows, cols = directions
    blank = State(0, possible, trees, trees, trees, trees, rows, cols, budgets)
    return propagate(grid, trees, blank, tents, 0, grid.everywhere)


def propagate(
    grid: Grid, trees: int, state: State, pitch: int, mow: int, changed: int = 0
) -> State | None:
    """Put tents on `pitch` and grass on `mow`, and follow that to a fixpoint.

    Lines that meet `changed` are looked at even if nothing happens in them.
    """
    tents, possible, right, left, down, up, rows, cols, budgets = state
    stride = grid.stride
    counted = possible ^ changed if not changed else -1
    while True:
        # Spacing.
        if pitch:
            sideways = pitch << 1 | pitch >> 1
            wide = sideways | pitch
            ring = sideways | wide << stride | wide >> stride
            tents |= pitch
            if ring & tents or pitch & mow:
                return None
            mow |= ring | pitch
        possible &= ~mow

        # Links between trees and squares.
        places = tents | possible
        right &= places >> 1
        left &= places << 1
        down &= places >> stride
        up &= places << stride
        # A tent on one side of a tree touches the two sides next to it. So unless the tree can
        # use the opposite side, that tent is its own, and no other tree may use the square.
        no_right, no_left, no_down, no_up = trees ^ right, trees ^ left, trees ^ down, trees ^ up
        by_left, by_right = no_left << 1, no_right >> 1
        by_above, by_below = no_up << stride, no_down >> stride
        across, along = by_left | by_right, by_above | by_below
        to_right = right << 1 & ~(by_right | along)
        to_left = left >> 1 & ~(by_left | along)
        to_down = down << stride & ~(by_below | across)
        to_up = up >> stride & ~(by_above | across)
        across, along = to_right | to_left, to_down | to_up
        reached = across | along
        if tents & ~reached:
            return None
        # A tent with one tree uses that tree up.
        lone = tents & ~(to_right & to_left | to_down & to_up | across & along)
        links = right, left, down, up
        right, left = to_right >> 1, to_left << 1
        down, up = to_down >> stride, to_up << stride
        took_right, took_left = lone >> 1 & right, lone << 1 & left
        took_down, took_up = lone >> stride & down, lone << stride & up
        across, along = took_right | took_left, took_down | took_up
        if (across | along).bit_count() != lone.bit_count():
            return None
        unserved = trees ^ (across | along)
        right, left = right & unserved | took_right, left & unserved | took_left
        down, up = down & unserved | took_down, up & unserved | took_up
        across, along = right | left, down | up
        if across | along != trees:
            return None
        # A tree with one square has its tent there.
        single = trees ^ (right & left | down & up | across & along)
        pitch = possible & (
            (single & right) << 1
            | (single & left) >> 1
            | (single & down) << stride
            | (single & up) >> stride
        )
        # A corner of a tree is grass if both of the tree's remaining sides touch it.
        not_above, not_below = trees ^ up, trees ^ down
        low, high = not_above << stride, not_below >> stride
        west, east = trees ^ right, trees ^ left
        corners = (low & west << stride | high & west >> stride) >> 1 | (
            low & east << stride | high & east >> stride
        ) << 1
        mow = possible & (corners | ~reached)
        if pitch or mow or links != (right, left, down, up):
            continue

        # Line counts.
        changed = counted ^ possible if counted >= 0 else -1
        counted = possible
        if changed:
            found = _count_lines(rows, 1, stride, tents, possible, changed)
            if found is None:
                return None
            rows, pitch, mow = found
            found = _count_lines(cols, stride, 1, tents, possible, changed)
            if found is None:
                return None
            cols, pitch, mow = found[0], pitch | found[1], mow | found[2]
            for squares, quota in budgets:
                to_go = quota - (tents & squares).bit_count()
                room = possible & squares
                if not 0 <= to_go <= room.bit_count():
                    return None
                if not to_go:
                    mow |= room
                elif to_go == room.bit_count():
                    pitch |= room
            if pitch or mow:
                continue

        # The matching oracle.
        if single != trees:
            forced = settled(grid, trees, tents, possible)
            if forced is None:
                return None
            pitch, mow = forced
            if pitch or mow:
                continue
        return State(tents, possible, right, left, down, up, rows, cols, budgets)


def _count_lines(
    quotas: list[Quota], step: int, side: int, tents: int, possible: int, changed: int
) -> tuple[list[Quota], int, int] | None:
    """The lines still unfinished, the tents and the grass that one direction's clues give.

    `step` is the shift along a line, and `side` the shift to the next line.
    """
    # Every other square of each run, from its start: the most tents that the run can hold.
    packed = front = possible & ~(possible << step)
    while front := (front << step & possible) << step & possible:
        packed |= front
    unfinished = []
    full = tight = 0
    for quota in quotas:
        line, clue = quota
        if line & changed:
            to_go = clue - (tents & line).bit_count()
            if not to_go:
                full |= line
                continue
            room = (packed & line).bit_count()
            if not 0 < to_go <= room:
                return None
            if to_go == room:
                tight |= line
        unfinished.append(quota)
    if not tight:
        return unfinished, 0, full & possible
    # In a tight line an odd run is packed the same from either end. An even run is a string of
    # dominoes with a tent in each, which touches the squares along both of its long sides.
    runs = possible & tight
    from_end = front = runs & ~(runs >> step)
    while front := (front >> step & runs) >> step & runs:
        from_end |= front
    dominoes = runs & (packed ^ from_end)
    return unfinished, packed & from_end, (full | dominoes << side | dominoes >> side) & possible
