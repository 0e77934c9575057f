"""The signs that people type, and a typed line as a list of them."""

from __future__ import annotations

import csv
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto

from tents.formats.lines import Line, LineError, at_line, is_number, number
from tents.puzzle import MAX_SIDE, Clue, shown

TREES = "TtFfXx*🌲🌳🌴🎄"
TENTS = "Aa⛺🏕"
GRASS = "~"
EMPTY = ".-_·–—−"
SQUARES = TREES + TENTS + GRASS + EMPTY
# Room for the widest board amid padding. A spreadsheet may add thousands of separators.
MOST_CELLS = 3 * MAX_SIDE
LONGEST_LINE = 10 * MOST_CELLS

_SQUARE = f"[{re.escape(SQUARES)}]"
_MISSING = f"[?{re.escape(EMPTY)}]"
_CLUE = re.compile(r"([-–−]?)([0-9]+)|\?")
_PACKED_ROW = re.compile(rf"(?:-?[0-9]{{1,2}}|\?)?{_SQUARE}+|{_SQUARE}+(?:[0-9]{{1,2}}|\?)")
_PACKED_CLUES = re.compile(rf".?(?:[0-9]|{_MISSING})+")
_PACKED_SIGN = re.compile(r"^-[0-9]+|[0-9]+|.")
_WORD = re.compile(rf"(?:(?!{_SQUARE})[^\W\d_][^\W\d_]{{0,20}}){{2}}")
_FRAME = re.compile(r"(?=.*(?:[=─-╿]|-\+|-:? ?\| ?:?---))[-+=:|\s─-╿]+")
_SIZE_AS_TITLE = re.compile(r"^\W?[0-9]+[xX*×][0-9]+\W?$")
_WHOLE_DECIMAL = re.compile(r"(?<=[0-9])\.0$")
# Emoji variation selectors, zero-width spaces and the byte-order marks of joined files.
_INVISIBLE = dict.fromkeys([0xFE0E, 0xFE0F, 0x200B, 0xFEFF])


class Kind(Enum):
    CLUES = auto()  # Can only be clues, or a size.
    ROW = auto()  # A row, perhaps mistyped. Clues that are nearly all missing look like one too.
    BLANK = auto()  # Separators alone.
    WORDS = auto()


@dataclass(frozen=True)
class Typed:
    """A line in cells. Only a sheet, which has a separator other than spaces, has empty ones."""

    line: Line
    cells: tuple[str, ...]
    in_sheet: bool
    kind: Kind

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def extent(self) -> int:
        """The number of cells up to the last that holds something."""
        return max((index + 1 for index, cell in enumerate(self.cells) if cell), default=0)

    @property
    def size(self) -> tuple[int, int] | None:
        """Rows and columns, if this line is just two numbers."""
        if self.extent != 2 or not all(map(is_number, self.cells[:2])):
            return None
        with at_line(self.line.number):
            return number(self.cells[0]), number(self.cells[1])

    def with_cells(self, cells: list[str]) -> Typed:
        return replace(self, cells=tuple(cells), in_sheet=False)

    def cell(self, index: int) -> str:
        return self.cells[index] if 0 <= index < len(self.cells) else ""

    def clue(self, index: int) -> Clue:
        cell = self.cell(index)
        if re.fullmatch(f"{_MISSING}?", cell):
            return None
        parts = _CLUE.fullmatch(cell)
        if not parts:
            raise self.error(f"{shown(cell)} is not a clue. Write a number, or ? for none.", index)
        with at_line(self.line.number):
            return None if parts[1] else number(parts[2])

    def error(self, cause: str, index: int | None = None) -> LineError:
        """An error at this line, and at the column where cell `index` begins."""
        if index is None:
            return LineError(cause, self.line.number)
        at = 0
        for cell in self.cells[:index]:
            at = self.line.text.find(cell, at) + len(cell)
        return LineError(cause, self.line.number, self.line.text.find(self.cells[index], at) + 1)


def is_clue(cell: str) -> bool:
    """Whether this can only be a clue. A dot or a dash may also be a square."""
    return bool(_CLUE.fullmatch(cell))


def is_one_of(cell: str, signs: str) -> bool:
    return len(cell) == 1 and cell in signs


def is_known(cell: str) -> bool:
    return not cell or is_one_of(cell, SQUARES) or is_clue(cell)


def is_frame(line: Line) -> bool:
    """Whether this is a line ruled across a table, such as +---+---+."""
    return len(line.text) <= LONGEST_LINE and bool(_FRAME.fullmatch(line.text))


def unpacked(cells: Iterable[str]) -> list[str]:
    """The signs of a row that has no spaces between its squares."""
    return [sign for cell in cells for sign in _PACKED_SIGN.findall(cell) or [""]]


def typed(line: Line) -> Typed:
    too_wide = LineError(
        f"A board has 1 to {MAX_SIDE} columns, and this line is longer.", line.number
    )
    if line.text[LONGEST_LINE:].strip(',;\t "'):
        raise too_wide
    text = line.text[:LONGEST_LINE].translate(_INVISIBLE)
    # NFKC undoes what editors and keyboards do: … for three dots, and full-width digits.
    cells, in_sheet = _split(unicodedata.normalize("NFKC", text))
    kind = _kind(cells)
    if kind is not Kind.WORDS and (
        any(cells[MOST_CELLS:]) or max(map(len, cells), default=0) > MOST_CELLS
    ):
        raise too_wide
    return Typed(line, tuple(cells[:MOST_CELLS]), in_sheet, kind)


def _split(text: str) -> tuple[list[str], bool]:
    text = text.replace("│", "|")
    separator = next((sign for sign in ";,|\t" if sign in text), None)
    if not separator:
        return [cell.strip('"') for cell in text.split()], False
    cells = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
    # Spreadsheets put ' before a sign that would start a formula, and may write 2 as 2.0.
    cells = [_WHOLE_DECIMAL.sub("", cell.strip().removeprefix("'")) for cell in cells]
    spaced = [sign for cell in cells for sign in cell.split()]
    if len(spaced) > sum(map(bool, cells)) and not _WORD.search(text):
        return spaced, False  # The separator only sets the clues apart, as in "2 | T . .".
    return cells, True


def _kind(cells: list[str]) -> Kind:
    filled = [cell for cell in cells if cell]
    if not filled:
        return Kind.BLANK
    if _are_clues(cells, filled):
        return Kind.CLUES
    if any(map(_WORD.search, filled)) or _SIZE_AS_TITLE.search("".join(filled)):
        return Kind.WORDS
    signs = unpacked(filled) + [""] * cells.count("") if len(filled) <= 2 else cells
    return Kind.ROW if 2 * sum(map(is_known, signs)) >= len(signs) else Kind.WORDS


def _are_clues(cells: list[str], filled: list[str]) -> bool:
    if len(cells) == 1:
        packed = _PACKED_CLUES.fullmatch(cells[0]) and not _PACKED_ROW.fullmatch(cells[0])
        return is_clue(cells[0]) or bool(packed)
    # The first cell is left out, since it may be the corner.
    if not all(is_clue(cell) or is_one_of(cell, EMPTY) for cell in filled[1:]):
        return False
    return sum(map(is_clue, filled)) > 1 or any(map(is_clue, filled[1:-1]))
