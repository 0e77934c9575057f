"""`tents generate`, `tents daily` and `tents bundled`: the commands that hand out boards."""

import datetime
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from tents.batch import stream
from tents.cli.output import FormatOption, OutputOption, write_boards
from tents.cli.sources import report
from tents.generator import DIFFICULTIES, CannotDealError, bundled, daily
from tents.generator.request import Request
from tents.puzzle import MarkedPuzzle, Puzzle, PuzzleError, shown

CANNOT_DEAL = 1


def generate_command(
    size: Annotated[str, typer.Option(metavar="WxH", help="W columns by H rows.")] = "8x8",
    difficulty: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help=f"One of {', '.join(DIFFICULTIES)}.",
            show_default="normal; any grade with --clues",
        ),
    ] = None,
    trees: Annotated[
        int | None, typer.Option(metavar="N", help="How many trees.", show_default="by difficulty")
    ] = None,
    clues: Annotated[
        str | None,
        typer.Option(
            metavar="all|minimal|N",
            help="Show every clue, only those that are needed, or N at most.",
            show_default="by difficulty",
        ),
    ] = None,
    count: Annotated[int, typer.Option(metavar="N", help="How many different boards.")] = 1,
    seed: Annotated[
        str | None,
        typer.Option(metavar="S", help="Any number or text. The same seed deals the same boards."),
    ] = None,
    jobs: Annotated[int, typer.Option(metavar="N", help="Deal on N processes.")] = 1,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Deal on this Dask cluster.")
    ] = None,
    format: FormatOption = "text",
    output: OutputOption = None,
) -> None:
    """Deal boards that have exactly one solution."""
    rows, cols = parse_size(size)
    try:
        request = Request.of(rows, cols, difficulty, trees, parse_clues(clues))
        with closing(stream(request, seed, count, jobs, scheduler)) as boards:
            write_series(boards, count, format, output)
    except CannotDealError as error:
        report(str(error))
        raise typer.Exit(CANNOT_DEAL) from None


def daily_command(
    date: Annotated[
        str | None, typer.Option(metavar="YYYY-MM-DD", help="Which day.", show_default="today")
    ] = None,
    format: FormatOption = "text",
) -> None:
    """Show the board of the day, which is the same for everyone."""
    write_boards([MarkedPuzzle(daily(datetime.date.today() if date is None else date))], format)


def parse_size(size: str) -> tuple[int, int]:
    """Rows and columns, from columns by rows."""
    if match := re.fullmatch(r"(\d{1,18})[xX×](\d{1,18})", size.strip()):
        return int(match[2]), int(match[1])
    raise PuzzleError(f"The size must be columns by rows, such as 10x8, not {shown(size)}.")


def parse_clues(clues: str | None) -> str | int | None:
    return int(clues) if clues and re.fullmatch(r"-?\d{1,18}", clues) else clues


def write_series(boards: Iterable[Puzzle], count: int, format: str, output: Path | None) -> None:
    """Write boards as they come. If they run out, those so far are kept before that is raised."""
    shortfall: list[CannotDealError] = []

    def while_they_last() -> Iterator[MarkedPuzzle]:
        dealt = False
        try:
            for puzzle in boards:
                dealt = True
                yield MarkedPuzzle(puzzle)
        except CannotDealError as error:
            if not dealt:
                raise
            shortfall.append(error)

    # On a terminal the boards are their own progress, and a bar would be drawn across them.
    if count > 1 and sys.stderr.isatty() and (output or not sys.stdout.isatty()):
        from rich.console import Console
        from rich.progress import MofNCompleteColumn, Progress

        columns = *Progress.get_default_columns(), MofNCompleteColumn()
        with Progress(*columns, console=Console(stderr=True), redirect_stdout=False) as bar:
            write_boards(bar.track(while_they_last(), count, description="Dealing"), format, output)
    else:
        write_boards(while_they_last(), format, output)
    if shortfall:
        raise shortfall[0]


def bundled_command(format: FormatOption = "text") -> None:
    """List the six bundled boards, which have very few clues."""
    write_boards(map(MarkedPuzzle, bundled()), format)
