"""Where a command's boards and results go: standard output, or a file that is never half made."""

import json
import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Annotated

import typer

from tents.cli.main import UNUSABLE_INPUT
from tents.cli.sources import Sources, report
from tents.formats import WrittenFormat, write_text
from tents.puzzle import MarkedPuzzle, Puzzle, PuzzleError, shown

FormatOption = Annotated[WrittenFormat, typer.Option("--format", help="The format to write.")]
OutputOption = Annotated[
    Path | None,
    typer.Option("--output", "-o", metavar="FILE", help="Write here, not to standard output."),
]

SET_APART = ("text", "pzprv3")


def print_json(puzzle: Puzzle, result: Mapping[str, object]) -> None:
    named = {} if puzzle.id is None else {"id": puzzle.id}
    print(json.dumps({**named, **result}), flush=True)


def board_name(puzzle: Puzzle, position: int) -> str:
    return f"board {position}" if puzzle.id is None else f"board {shown(puzzle.id)}"


class Draft:
    """Output on its way to a file. It replaces a file that is there only once it is `whole`."""

    def __init__(self, file: IO[bytes]) -> None:
        self.file = file
        self.written = self.whole = False

    def write(self, content: bytes) -> None:
        self.file.write(content)
        self.written = True
        self.file.flush()


@contextmanager
def drafting(path: Path | None) -> Iterator[Draft]:
    """Write beside `path`, and move that into place at the end, however the end comes."""
    try:
        if path is None or str(path) == "-":
            yield Draft(sys.stdout.buffer)
        elif path.exists() and not path.is_file():  # A device or a pipe cannot be replaced.
            with path.open("wb") as device:
                yield Draft(device)
        else:
            with _draft_beside(path) as draft:
                yield draft
    except BrokenPipeError:
        raise
    except OSError as error:
        place = path or "standard output"
        raise PuzzleError(f"Cannot write to {place}: {error.strerror or error}.") from None


@contextmanager
def _draft_beside(path: Path) -> Iterator[Draft]:
    target = Path(os.path.realpath(path))
    spare = target.with_name(f".tents-{os.urandom(6).hex()}.part")
    draft = Draft(spare.open("xb"))
    try:
        yield draft
    except OSError:
        draft.written = draft.whole = False
        raise
    finally:
        try:
            draft.file.close()
            _settle(draft, spare, target)
        finally:
            spare.unlink(missing_ok=True)


def _settle(draft: Draft, spare: Path, target: Path) -> None:
    if not target.exists():
        if draft.written:
            spare.replace(target)
    elif draft.whole:
        spare.chmod(target.stat().st_mode)
        spare.replace(target)
    elif draft.written:
        report(f"{target} was left as it was, because the run did not succeed.")


def write_boards(boards: Iterable[MarkedPuzzle], format: str, path: Path | None = None) -> None:
    """Write each board as it comes. One that the format cannot hold is reported; the rest go on."""
    refused = False
    with drafting(path) as draft:
        for position, marked in enumerate(boards, 1):
            if format == "svg" and position > 1:
                raise PuzzleError("An SVG picture holds one board. For many, use tents print.")
            refused |= not _write_board(draft, marked, format, position)
        refused |= isinstance(boards, Sources) and boards.failed
        draft.whole = not refused
    if refused:
        raise typer.Exit(UNUSABLE_INPUT)


def _write_board(draft: Draft, marked: MarkedPuzzle, format: str, position: int) -> bool:
    name = board_name(marked.puzzle, position)
    try:
        text, warnings = write_text(marked, format)
    except PuzzleError as error:
        report(f"{name}: {error}")
        return False
    for warning in warnings:
        report(f"warning: {name}: {warning}")
    gap = "\n" if draft.written and format in SET_APART else ""
    draft.write(f"{gap}{text}\n".encode())
    return True
