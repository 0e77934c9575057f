"""`tents check`: judge the marks on each board by the rules."""

import typer

from tents.cli.output import print_json
from tents.cli.results import JsonOption, finish, heading
from tents.cli.sources import FromOption, Sources, SourcesArgument
from tents.puzzle import MarkedPuzzle, square_name
from tents.render.terminal import draw
from tents.rules import Verdict, check

COMPLAINTS = {
    "touching": "Tents touch",
    "no-tree": "Beside no tree",
    "line-over": "More tents in a line than its clue",
    "unpaired": "Too few trees for these tents to have one each",
}


def check_command(
    sources: SourcesArgument, as_json: JsonOption = False, source_format: FromOption = None
) -> None:
    """Judge the tents marked on each board. Grass is not needed to win."""
    boards = Sources(sources, source_format)
    all_solved = True
    for position, board in enumerate(boards):
        verdict = check(board.puzzle, board.marks.tents)
        all_solved &= verdict.solved
        if as_json:
            print_json(board.puzzle, verdict.to_json())
        else:
            typer.echo(heading(board.puzzle, position) + _described(board, verdict))
    finish(boards, all_solved)


def _described(board: MarkedPuzzle, verdict: Verdict) -> str:
    pitched, trees = len(board.marks.tents), len(board.puzzle.trees)
    if verdict.solved:
        summary = "Solved."
    elif verdict.errors:
        summary = "Not solved. The tents in [brackets] break a rule."
    elif pitched < trees:
        summary = f"Not finished: {pitched} of {trees} tents are pitched, and none breaks a rule."
    else:
        summary = "Not solved: every tree has a tent, but a line is short of its clue."
    complaints = [
        f"{COMPLAINTS[error.rule]}: {'; '.join(map(square_name, error.squares))}."
        for error in verdict.errors
    ]
    wrong = [square for error in verdict.errors for square in error.squares]
    return "\n".join([summary, *complaints, draw(board.puzzle, board.marks, settled=wrong)])
