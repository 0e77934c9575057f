"""`tents explain` and `tents hint`: a whole solve in words, or the next move from the marks."""

import textwrap
from collections.abc import Iterator
from functools import reduce

import typer

from tents.cli.output import print_json
from tents.cli.results import JsonOption, finish, heading
from tents.cli.sources import FromOption, Sources, SourcesArgument
from tents.puzzle import Marks, Puzzle, Square, counted, inflected, square_name
from tents.reasoning import RANKS, Explanation, Step, explain, hint
from tents.render.terminal import draw

WIDTH = 96
SQUARES_NAMED = 3
KEY = "On a board, T is a tree, A a tent and ~ grass. [ ] is the move, and ( ) its evidence."
VERDICTS = {
    "multiple": "More than one solution.",
    "none": "No solution.",
    "unknown": "The search ran out of budget, so the number of solutions is unknown.",
}


def explain_command(
    sources: SourcesArgument, as_json: JsonOption = False, source_format: FromOption = None
) -> None:
    """Solve each board step by step, as a person would.

    Marks are ignored.
    """
    boards = Sources(sources, source_format)
    all_unique = True
    for position, board in enumerate(boards):
        explanation = explain(board.puzzle)
        all_unique &= explanation.status == "unique"
        if as_json:
            print_json(board.puzzle, explanation.to_json())
        else:
            text = "\n".join(_walkthrough(board.puzzle, explanation))
            typer.echo(heading(board.puzzle, position) + text)
    finish(boards, all_unique)


def hint_command(
    sources: SourcesArgument, as_json: JsonOption = False, source_format: FromOption = None
) -> None:
    """Give the easiest next move, or point out a wrong mark."""
    boards = Sources(sources, source_format)
    for position, board in enumerate(boards):
        step = hint(board.puzzle, board.marks.tents, board.marks.grass)
        if as_json:
            print_json(board.puzzle, step.to_json())
        else:
            lines = [*_told(step, ""), "", _pictured(board.puzzle, board.marks, step), "", KEY]
            typer.echo(heading(board.puzzle, position) + "\n".join(lines))
    finish(boards, True)


def _walkthrough(puzzle: Puzzle, explanation: Explanation) -> Iterator[str]:
    count = len(explanation.steps)
    steps = counted(count, "step")
    yield VERDICTS.get(explanation.status, f"One solution, grade {explanation.grade}, in {steps}.")
    yield from (KEY, "", draw(puzzle), "")
    marks = Marks()
    for number, step in enumerate(explanation.steps, 1):
        yield from _told(step, f"{number:>{len(str(count))}}. ")
        if RANKS.get(step.technique) != 0:
            yield from ("", textwrap.indent(_pictured(puzzle, marks, step), "    "), "")
        marks = _after(marks, step)
    if explanation.finished:
        yield from ("Solved:", draw(puzzle, marks))


def _told(step: Step, label: str) -> Iterator[str]:
    margin = " " * len(label)
    yield label + _headline(step)
    text = step.text
    if "linked" in text:  # A terminal cannot draw the links that the words speak of.
        pairs = (f"{square_name(tree)} with {square_name(tent)}" for tree, tent in step.links)
        text += f" (Linked: {'; '.join(pairs)}.)"
    yield from textwrap.wrap(text, WIDTH, initial_indent=margin, subsequent_indent=margin)
    # The step's own words already give the supposed mark and the contradiction.
    for link in step.chain[1:-1]:
        if link.technique == "beside-tent":
            yield f"{margin}  - {_headline(link)}"
        else:
            yield from _told(link, f"{margin}  - ")


def _headline(step: Step) -> str:
    if step.tents:
        return f"{step.technique}: {inflected(len(step.tents), 'tent')} {_where(step.tents)}"
    return f"{step.technique}: grass {_where(step.grass)}" if step.grass else step.technique


def _where(squares: tuple[Square, ...]) -> str:
    rows, cols = (sorted({line + 1 for line in axis}) for axis in zip(*squares, strict=True))
    if len(squares) > 1 and len(rows) == 1:
        return f"in row {rows[0]}, columns {', '.join(map(str, cols))}"
    if len(squares) > 1 and len(cols) == 1:
        return f"in column {cols[0]}, rows {', '.join(map(str, rows))}"
    if len(squares) > SQUARES_NAMED:
        return f"on {len(squares)} squares"
    return f"at {'; '.join(map(square_name, squares))}"


def _pictured(puzzle: Puzzle, marks: Marks, step: Step) -> str:
    settled = step.tents + step.grass
    if not step.chain:
        return draw(puzzle, _after(marks, step), focus=step.focus, settled=settled)
    supposed = draw(
        puzzle, reduce(_after, step.chain, marks), focus=step.chain[-1].focus, settled=settled
    )
    return f"Where the wrong mark in [ ] would lead:\n{supposed}"


def _after(marks: Marks, step: Step) -> Marks:
    return Marks(marks.tents.union(step.tents), marks.grass.union(step.grass))
