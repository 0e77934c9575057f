"""Which layout a block has. Only its shape decides, never whether the board can be solved."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from tents.formats.lines import LineError, at_line, counted
from tents.formats.plain import layouts
from tents.formats.plain.blocks import Block, is_rule
from tents.formats.plain.signs import Kind, Typed, is_clue, is_known, unpacked
from tents.formats.plain.table import Table
from tents.puzzle import MarkedPuzzle, PuzzleError, checked_size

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
    """The reading that its size line confirms, or else the first that fits, or the likeliest fault."""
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
        if found.sized:
            return found
        if not (faults and _has_clue_lines(block)):
            fits.append(found)
    if fits:
        return fits[0]
    if faults:
        raise faults[0]
    raise block.run[0].error("These rows have no line of column clues above or below them.")


def stated_size(line: Typed) -> tuple[int, int] | None:
    with at_line(line.line.number):
        return line.size and checked_size(*line.size)


def _read(guess: Guess) -> Found:
    above = guess.above
    # Above column clues, two numbers may be a title. In the other layouts they are the size.
    size = above and (above.size if guess.layout == TOP else stated_size(above))
    table = guess.table()
    marked = table.board(size)
    rows, cols = marked.puzzle.rows, marked.puzzle.cols
    if size == (rows, cols):
        doubts = table.doubts if guess.layout == LINES else []
        return Found(marked, doubts, guess.takes_next, sized=True)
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
    if not run:
        return
    lines = head + run
    for start in range(max(len(head) - 2, 0), len(head) + 1):
        if guess := _two_lines(lines, start, sure=start + 2 == len(head)):
            yield guess
    ends_on_clue = sum(is_clue(unpacked(row.filled)[-1]) for row in block.rows)
    begins_on_clue = sum(is_clue(unpacked(row.filled)[0]) for row in block.rows)
    top, bottom = _top(head, run), _bottom(head, run, following)
    for guesses in (bottom, top) if ends_on_clue > begins_on_clue else (top, bottom):
        yield from guesses


def _two_lines(lines: list[Typed], start: int, *, sure: bool) -> Guess | None:
    body = _spaced(lines[start + 2 :])
    above = lines[start - 1] if start else None
    if not body or 2 * sum(_clued([row]) for row in body) > len(body):
        return None
    first, second = lines[start : start + 2]
    if above and above.size:
        return Guess(LINES, partial(layouts.clue_lines, first, second, body, above.size), above)
    size = len(body), len(body[0].cells)
    if sure and not _clued(body) and (len(second.cells), len(first.cells)) == size:
        return Guess(LINES, partial(layouts.clue_lines, first, second, body, size), None)
    return None


def _top(head: list[Typed], run: list[Typed]) -> Iterator[Guess]:
    above = head[-1] if head else None
    if above:
        yield from _framed(TOP, above, run, head[-2] if head[1:] else None)
    # Clues that are nearly all missing were taken for a row, perhaps under a sheet's padding.
    first_filled = next((index for index, line in enumerate(run) if line.filled), 0)
    for index in dict.fromkeys([first_filled, 0]):
        if not above or above.size or len(above.filled) == 1:
            yield from _framed(TOP, run[index], run[index + 1 :], above)


def _bottom(head: list[Typed], run: list[Typed], following: Typed | None) -> Iterator[Guess]:
    above = head[-1] if head else None
    if not (above and above.size) and not _clued(run):
        return
    if following:
        for guess in _framed(BOTTOM, following, run, above):
            yield guess._replace(takes_next=True)
    last_filled = max((index for index, line in enumerate(run) if line.filled), default=0)
    for index in dict.fromkeys([last_filled, len(run) - 1]):
        # Under a row of clues that does not fit, an empty last row is not another.
        if not above or above.size or len(above.filled) == 1:
            yield from _framed(BOTTOM, run[index], run[:index], above)


def _framed(layout: str, header: Typed, run: list[Typed], above: Typed | None) -> Iterator[Guess]:
    if body := _spaced(run):
        table = partial(layouts.framed, header, body, on_top=layout == TOP, packed=body is not run)
        yield Guess(layout, table, above)


def _spaced(run: list[Typed]) -> list[Typed]:
    """The rows with a cell for each square: `run` itself, unless they are packed."""
    rows = [row for row in run if row.filled]
    packed = [row for row in rows if row.extent <= 2 and not all(map(is_known, row.cells))]
    if 2 * len(packed) <= len(rows):
        return run
    return [row.with_cells(_signs_of_packed(row)) for row in rows]


def _signs_of_packed(row: Typed) -> list[str]:
    cells = list(row.cells[:2] if row.extent < 2 else row.cells[: row.extent])
    if len(cells) > 2:
        raise LineError(
            "This row has spaces between its squares, unlike the others.", row.line.number
        )
    return [sign for cell in cells for sign in ([cell] if is_known(cell) else unpacked([cell]))]


def _without_rules(run: list[Typed]) -> list[Typed]:
    """Drop each ------ unless the other rows are packed with that sign too."""
    others = [row for row in run if row.filled and not is_rule(row)]
    if any(len(row.filled) > 2 for row in others):
        return [row for row in run if not is_rule(row)]
    return run
