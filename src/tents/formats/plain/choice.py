"""Which layout a block has. Only its shape decides, never whether the board can be solved."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from tents.formats.lines import at_line
from tents.formats.plain import layouts
from tents.formats.plain.blocks import Block, is_rule
from tents.formats.plain.signs import TREES, Kind, Typed, is_clue, is_known, is_one_of, unpacked
from tents.formats.plain.table import Table
from tents.puzzle import MarkedPuzzle, PuzzleError, checked_size, counted

TOP, BOTTOM, LINES = "top-left", "right-bottom", "clue-lines"


class Guess(NamedTuple):
    layout: str
    table: Callable[[], Table]
    above: Typed | None  # The line above the board, which may give its size.
    takes_next: bool = False  # The column clues are the line after the block.


class Found(NamedTuple):
    marked: MarkedPuzzle
    doubts: list[str]
    takes_next: bool
    sized: bool


def board_in(block: Block, following: Typed | None, layout: str | None) -> Found:
    """The reading that a size line confirms, or the first that fits, or the likeliest fault."""
    fits: list[Found] = []
    faults: list[PuzzleError] = []
    for guess in _guesses(block, following):
        if layout not in (None, guess.layout):
            continue
        try:
            found = _read(guess)
        except PuzzleError as error:
            faults.append(error)
            continue
        if found.sized and guess.layout != TOP:
            return found
        if found.sized or not (faults and _has_clue_lines(block)):
            fits.append(found)
    if fits:
        return max(fits, key=lambda fit: fit.sized)
    if faults:
        raise faults[0]
    raise block.run[0].error("These rows have no line of column clues above or below them.")


def stated_size(line: Typed) -> tuple[int, int] | None:
    with at_line(line.line.number):
        return line.size and checked_size(*line.size)


def _read(guess: Guess) -> Found:
    above = guess.above
    # Above column clues, two numbers may be a title. In the other layouts they are the size.
    size = (above.size if guess.layout == TOP else stated_size(above)) if above else None
    table = guess.table()
    marked = table.board(size)
    rows, cols = marked.puzzle.rows, marked.puzzle.cols
    if size == (rows, cols):
        doubts = table.doubts if guess.layout == LINES else []
        return Found(marked, doubts, guess.takes_next, sized=True)
    if size == (rows, cols + 1) and above and not any(marked.puzzle.row_clues):
        raise above.error("The grid has this size, but a line of clues is missing above it.")
    if above and size and guess.layout != TOP:
        raise above.error(
            f"This line gives {counted(size[0], 'row')} and {counted(size[1], 'column')}, but the "
            f"grid has {rows} and {cols}."
        )
    if above and above.kind is Kind.CLUES and (size or len(above.filled) == cols > 1):
        table.doubts.append(f"The numbers on line {above.line.number} were taken for a title.")
    return Found(marked, table.doubts, guess.takes_next, sized=False)


def _has_clue_lines(block: Block) -> bool:
    """Whether a size and two lines of numbers stand over rows that have no clue of their own."""
    return len(block.head) > 2 and bool(block.head[-3].size) and not _clued(block.run)


def _clued(rows: list[Typed]) -> bool:
    return any(is_clue(sign) for row in rows for sign in unpacked(row.filled))


def _guesses(block: Block, following: Typed | None) -> Iterator[Guess]:
    """The likeliest first, since its fault is the one to report."""
    head, run = block.head[-4:], _without_rules(block.run)
    for start in range(max(len(head) - 2, 0), len(head) + 1):
        yield from _two_lines(head + run, start, sure=start + 2 == len(head))
    signs = [unpacked(row.filled) for row in block.rows]
    # One clue on the right proves nothing: it may be the last of the column clues.
    on_right = sum(is_clue(row[-1]) - is_clue(row[0]) for row in signs) > 1
    top, bottom = _top(head, run), _bottom(head, run, following)
    for guesses in (bottom, top) if on_right else (top, bottom):
        yield from guesses


def _two_lines(lines: list[Typed], start: int, *, sure: bool) -> Iterator[Guess]:
    body = _spaced(lines[start + 2 :])
    if not body or 2 * sum(_clued([row]) for row in body) > len(body):
        return
    first, second = lines[start : start + 2]
    above = lines[start - 1] if start else None
    shape = len(body), len(body[0].cells)
    if above and above.size:
        yield Guess(LINES, partial(layouts.clue_lines, first, second, body, above.size), above)
    elif sure and not _clued(body) and (len(second.cells), len(first.cells)) == shape:
        yield Guess(LINES, partial(layouts.clue_lines, first, second, body, shape), None)


def _top(head: list[Typed], run: list[Typed]) -> Iterator[Guess]:
    above = head[-1] if head else None
    if above:
        yield from _framed(TOP, above, run, head[-2] if head[1:] else None)
    if run and _may_be_title(above):
        # Clues that are nearly all missing were taken for a row, perhaps under a sheet's padding.
        first = next((index for index, line in enumerate(run) if line.filled), 0)
        for index in dict.fromkeys([first if run[first].extent > 1 else 0, 0]):
            yield from _framed(TOP, run[index], run[index + 1 :], above)


def _bottom(head: list[Typed], run: list[Typed], following: Typed | None) -> Iterator[Guess]:
    above = head[-1] if head else None
    sized = above and above.size
    if following and (sized or (_clued(run) and sum(bool(row.filled) for row in run) > 1)):
        for guess in _framed(BOTTOM, following, run, above):
            yield guess._replace(takes_next=True)
    last = max((index for index, line in enumerate(run) if line.filled), default=0)
    if sized or (_may_be_title(above) and _clued(run[:last]) and _clued(run[last:])):
        for index in dict.fromkeys([last, len(run) - 1] if sized else [last]):
            yield from _framed(BOTTOM, run[index], run[:index], above)


def _may_be_title(numbers: Typed | None) -> bool:
    """A longer line of numbers that does not fit the grid is a fault, not a title."""
    if numbers is None or numbers.size or len(numbers.filled) == 1:
        return True
    return len(numbers.filled[0]) > 1 and not is_known(numbers.filled[0])


def _framed(layout: str, header: Typed, run: list[Typed], above: Typed | None) -> Iterator[Guess]:
    if body := _spaced(run):
        cols = above.size[1] if above and above.size else None
        table = partial(
            layouts.framed, header, body, on_top=layout == TOP, packed=body is not run, cols=cols
        )
        yield Guess(layout, table, above)


def _spaced(run: list[Typed]) -> list[Typed]:
    """The rows with a cell for each square: `run` itself, unless they are packed."""
    rows = [row for row in run if row.filled]
    packed = [row for row in rows if row.extent <= 2 and not all(map(is_known, row.cells))]
    if 2 * len(packed) <= len(rows):
        return run
    return [row.with_cells(unpacked(row.cells[: row.extent])) for row in rows]


def _without_rules(run: list[Typed]) -> list[Typed]:
    """Drop each ------ from among spaced rows. Among packed ones, it is a row."""
    others = [row for row in run if not is_rule(row)]
    spaced = [row for row in others if len(row.filled) > 2]
    # Up to two spaced lines with no tree may be the clues of a packed grid.
    has_tree = any(is_one_of(cell, TREES) for row in spaced for cell in row.cells)
    return others if len(spaced) > 2 or has_tree else run
