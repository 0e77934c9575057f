"""Boards to and from text, in our own formats and in those of other programs."""

from __future__ import annotations

import warnings
from importlib import import_module
from typing import Literal, get_args

from tents.formats import stream
from tents.puzzle import MarkedPuzzle, Puzzle, PuzzleError, shown

WrittenFormat = Literal["json", "text", "tatham", "puzzlink", "pzprv3", "svg"]
ReadFormat = Literal[
    "json",
    "tatham",
    "puzzlink",
    "pzprv3",
    "text",
    "top-left",
    "right-bottom",
    "clue-lines",
    "packed",
    "sheet",
]

_WITHOUT_MARKS = {"tatham": "A game ID", "puzzlink": "A link"}


def parse(text: str) -> Puzzle:
    """The one board in `text`, in any format. Doubts about it are given to `warnings.warn`."""
    if not isinstance(text, str):
        raise PuzzleError(f"A board is parsed from text, not from {shown(text)}.")
    doubts: list[str] = []
    puzzles: list[Puzzle] = []
    for reading in stream.read(stream.text_stream(text), None, doubts.append):
        if isinstance(reading, PuzzleError):
            raise reading
        if puzzles:
            raise PuzzleError("This text holds several boards, and parse reads one.")
        puzzles.append(reading.puzzle)
    for doubt in doubts:
        warnings.warn(doubt, stacklevel=2)
    return puzzles[0]


def read_text(text: str, format: str | None = None) -> tuple[list[MarkedPuzzle], list[str]]:
    """The boards in `text`, and warnings. A bad board is a warning too, unless none is good."""
    boards: list[MarkedPuzzle] = []
    errors: list[PuzzleError] = []
    doubts: list[str] = []
    for reading in stream.read(stream.text_stream(text), format, doubts.append):
        if isinstance(reading, PuzzleError):
            errors.append(reading)
        else:
            boards.append(reading)
    if not boards:
        raise errors[0]
    return boards, [*map(str, errors), *doubts]


def write_text(marked: MarkedPuzzle, format: str) -> tuple[str, list[str]]:
    """The board in this format, with no final line end, and warnings of what was left out."""
    if format not in get_args(WrittenFormat):
        names = ", ".join(get_args(WrittenFormat))
        raise PuzzleError(f"{shown(format)} is not a format. Choose from {names}.")
    module = import_module(f"{__name__}.{'json_board' if format == 'json' else format}")
    if marked.marks and format in _WITHOUT_MARKS:
        warning = f"{_WITHOUT_MARKS[format]} carries no marks: the tents and grass were left out."
        return module.write(marked), [warning]
    return module.write(marked), []
