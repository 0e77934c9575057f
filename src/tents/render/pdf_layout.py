"""Where the boards of a book go: how many share a page, and how large each can be."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from reportlab.lib.units import mm

from tents.puzzle import Puzzle
from tents.render.pdf_board import CLUE_BAND, Code
from tents.render.pdf_pen import Box

# Boards a page, as columns and rows.
GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 12: (3, 4)}
GUTTER = 9 * mm
CAPTION = 9 * mm
# The blank margin that a scanner needs round a code.
QUIET_ZONE = 4 * mm
LARGEST_SQUARE = 22 * mm


class Figure(NamedTuple):
    """What has to fit in one place on a page."""

    puzzle: Puzzle
    code: Code | None = None


class Fit(NamedTuple):
    side: float  # Of a square.
    width: float  # Of the board with its clues, and a code beside it.
    height: float  # Of the caption and the board, and a code below it.
    code_beside: bool


def slots(area: Box, per_page: int) -> list[Box]:
    across, down = GRIDS[per_page]
    width, height = (area.width + GUTTER) / across, (area.height + GUTTER) / down
    return [
        Box(area.left + col * width, area.top - row * height, width - GUTTER, height - GUTTER)
        for row in range(down)
        for col in range(across)
    ]


def fit(figure: Figure, slot: Box) -> Fit:
    """The code goes below the board or beside it, whichever leaves the larger squares."""
    across, down = figure.puzzle.cols + CLUE_BAND, figure.puzzle.rows + CLUE_BAND
    code = figure.code.side + QUIET_ZONE if figure.code else 0

    def with_code(beside: float, below: float) -> Fit:
        side = min(
            LARGEST_SQUARE, (slot.width - beside) / across, (slot.height - CAPTION - below) / down
        )
        return Fit(side, across * side + beside, CAPTION + down * side + below, bool(beside))

    return max(with_code(0, code), with_code(code, 0), key=lambda option: option.side)


def pages(
    figures: Sequence[Figure], area: Box, choices: Sequence[int], smallest: float
) -> Iterator[list[tuple[int, Box]]]:
    """Each page's figures, by index, and their slots.

    A page takes the first of `choices` that gives all its squares a side of `smallest`, or else
    the last.
    """
    start = 0
    while start < len(figures):
        for per_page in choices:
            page = list(zip(range(start, len(figures)), slots(area, per_page), strict=False))
            if all(fit(figures[index], slot).side >= smallest for index, slot in page):
                break
        yield page
        start += len(page)
