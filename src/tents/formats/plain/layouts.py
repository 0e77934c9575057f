"""Where the clues stand: around the grid, or on two lines above it.

Each function is told which lines are which, and raises unless they fit together exactly.
"""

from __future__ import annotations

from statistics import mode

from tents.formats.plain.signs import (
    EMPTY,
    SQUARES,
    TREES,
    Kind,
    Typed,
    is_clue,
    is_known,
    is_one_of,
    unpacked,
)
from tents.formats.plain.table import Table, table_of
from tents.puzzle import counted, shown

_NO_HEADER = "The line of column clues is missing."


def framed(
    header: Typed, body: list[Typed], *, on_top: bool, packed: bool, cols: int | None
) -> Table:
    """Each row begins or ends with its clue, and `header`, above or below, has the columns'."""
    _check_not_a_row(header)
    width = _width(body)
    clue_cells = [index for line in body for index, cell in enumerate(line.cells) if is_clue(cell)]
    at = mode(clue_cells) if clue_cells else 0 if on_top else min(cols or width, width - 1)
    before = sum(any(line.cells[:at]) for line in body)
    after = sum(any(line.cells[at + 1 :]) for line in body)
    on_left = before < after or (before == after and (at == 0 or (on_top and at < width - 1)))
    if packed:
        header = _digits(header, width - 1)
    shift = _missing_corner(header, body, width, on_left)
    if header.in_sheet and on_left:
        width = max(len(header.cells) + shift, *(line.extent for line in body))
    span = range(at + 1, width) if on_left else range(at)
    if not span:
        raise body[0].error("A row needs a clue and at least one square.")
    for line in body:
        _check_outside(line, range(min(at, span.start), max(at + 1, span.stop)))
    col_clues = [(header, index - shift) for index in span]
    table = table_of(body, span, [(line, at) for line in body], col_clues)
    _check_header(header, at - shift, range(span.start - shift, span.stop - shift), body)
    table.doubts += _uneven(body)
    # Without a number or a ?, only the place of a sign says that it is a missing clue.
    if not clue_cells and not (shift and header.line.text[0].isspace()):
        table.doubts.append(
            f"The {'first' if on_left else 'last'} column was taken for missing row clues."
        )
    if (
        not any(is_clue(header.cell(index)) for _, index in col_clues)
        and len(header.cells) >= width
    ):
        table.doubts.append(f"Line {header.line.number} was taken for missing column clues.")
    return table


def clue_lines(first: Typed, second: Typed, body: list[Typed], size: tuple[int, int]) -> Table:
    """The column clues, the row clues, and a grid of just this size."""
    rows, cols = size
    doubts = []
    if not _holds(first, cols) and _holds(first, rows) and _holds(second, cols):
        first, second = second, first
        doubts.append("The row clues stand above the column clues.")
    for line, count, noun in ((first, cols, "column"), (second, rows, "row")):
        if not _holds(line, count):
            found = counted(len(line.cells), "clue")
            raise line.error(f"This line has {found}, but the grid has {counted(count, noun)}.")
    if len(body) < rows or any(line.filled for line in body[rows:]):
        found = counted(len(body), "row")
        raise body[-1].error(f"The grid has {found}, but the size calls for {rows}.")
    body = body[:rows]
    _width(body)
    for line in body:
        if line.extent > cols or (len(line.cells) < cols and _spells_empty(body)):
            found = counted(len(line.cells), "square")
            raise line.error(f"This row has {found}, but the size calls for {cols}.")
    first, second = _digits(first, cols), _digits(second, rows)
    row_clues = [(second, row) for row in range(rows)]
    table = table_of(body, range(cols), row_clues, [(first, col) for col in range(cols)])
    table.doubts += doubts
    return table


def _digits(line: Typed, count: int) -> Typed:
    """Clues with no spaces between them are a digit each."""
    if len(line.cells) == 1 and (count > 1 or not is_clue(line.cells[0])):
        return line.with_cells(list(line.cells[0]))
    return line


def _holds(line: Typed, count: int) -> bool:
    line = _digits(line, count)
    return line.extent <= count <= len(line.cells)


def _spells_empty(body: list[Typed]) -> bool:
    """Whether empty squares are written out. If not, a sheet may leave them off a row's end."""
    if not any(line.in_sheet for line in body):
        return True
    return any(is_one_of(cell, EMPTY) for line in body for cell in line.cells[1:-1])


def _width(body: list[Typed]) -> int:
    """The cells in a row, once the rows are seen to agree."""
    rows = [line for line in body if line.filled]
    if not rows or not _spells_empty(body):
        return max(len(line.cells) for line in body)
    width = mode(len(line.cells) for line in rows)
    extent = mode(line.extent for line in rows)
    for line in rows:
        # Only the last cell may be empty where the others are not: it may be a missing clue.
        if line.extent == extent or (len(line.cells) == width and line.extent >= extent - 1):
            continue
        _check_signs(line)
        found = counted(line.extent, "sign")
        raise line.error(f"This row has {found}, but the other rows have {extent}.")
    return width


def _uneven(body: list[Typed]) -> list[str]:
    """A sheet either ends each row at its last sign or fills them all. Else a cell has slipped."""
    rows = [line for line in body if line.filled]
    if _spells_empty(body) or not any(1 < line.extent < len(line.cells) for line in rows):
        return []
    usual = mode(len(line.cells) for line in rows)
    return [
        f"Line {line.line.number} has {len(line.cells)} cells, and other rows have {usual}."
        for line in rows
        if len(line.cells) != usual and line.extent > 1
    ][:1]


def _check_not_a_row(header: Typed) -> None:
    signs = unpacked(header.filled)
    is_row = header.kind is Kind.ROW and all(map(is_known, signs)) and sum(map(is_clue, signs)) < 2
    if is_row and any(is_one_of(sign, TREES) for sign in signs[1:]):
        raise header.error(_NO_HEADER)


def _check_signs(line: Typed) -> None:
    for index, cell in enumerate(line.cells):
        if not is_known(cell):
            raise line.error(f"Unknown sign {shown(cell)}.", index)


def _missing_corner(header: Typed, body: list[Typed], width: int, on_left: bool) -> int:
    """1 if the column clues begin at once, with nothing for the corner; otherwise 0."""
    rows = [line for line in body if line.filled] or body
    extent = max(line.extent for line in rows)
    ragged = len({len(line.cells) for line in rows}) > 1 and not _spells_empty(body)
    count = len(header.cells)
    if not header.in_sheet:
        if count not in (width - 1, width) and not (_spells_empty(body) and count == extent - 1):
            raise _miscounted(header, width - 1)
        return int(on_left and count < width)
    if not on_left:
        if count < width - 1 and not ragged and count < extent - 1:
            raise _miscounted(header, extent - 1)
        return 0
    if header.cells[0] and count == width - 1 and is_known(header.cells[0]):
        return 1
    if count < extent and not ragged:
        raise _miscounted(header, extent - 1)
    return 0


def _miscounted(header: Typed, cols: int) -> Exception:
    if header.kind is Kind.ROW:
        _check_signs(header)
    found = counted(len(header.filled), "clue")
    return header.error(f"This line has {found}, but the rows have {counted(cols, 'square')}.")


def _check_outside(line: Typed, inside: range) -> None:
    for index, cell in enumerate(line.cells):
        if cell and index not in inside:
            raise line.error(f"{shown(cell)} stands outside the board.", index)


def _check_header(header: Typed, corner: int, span: range, body: list[Typed]) -> None:
    sign = header.cell(corner)
    has_clue = any(is_clue(header.cell(index)) for index in span)
    like_row = is_one_of(sign, SQUARES) and not is_one_of(sign, EMPTY) and not has_clue
    if like_row or (sign.isdigit() and not has_clue):
        raise header.error(_NO_HEADER)
    if sign.isdigit():
        raise _miscounted(header, len(span))
    _check_outside(header, range(min(corner, span.start), max(corner + 1, span.stop)))
    # A clue with no square under it, in a grid that spells its squares out, is one too many.
    if _spells_empty(body):
        for index in span:
            if header.cell(index) and index >= max(line.extent for line in body):
                raise _miscounted(header, index - span.start)
