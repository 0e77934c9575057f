"""The next move from a player's own marks. A wrong mark comes first."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tents.grid import BitPuzzle, bits
from tents.puzzle import Marks, Puzzle, Square, checked_squares
from tents.reasoning import last_resorts
from tents.reasoning.chains import GLANCE, WORK, Budget, broken_rule, chain_to_contradiction
from tents.reasoning.ladder import BASIC, EXPERT, LADDER, easiest, nearest
from tents.reasoning.position import Position
from tents.reasoning.propagation import propagate
from tents.reasoning.step import Contradiction, Reason, Step
from tents.reasoning.what_if import what_if
from tents.reasoning.wording import at, capital, spelled
from tents.solver import Found, search

# The dead ends after which a hint asks whether the marks could be wrong at all.
QUICK_BUDGET = 1000
# On a board with several solutions, each suspect mark costs a search: this many, of this budget.
SUSPECTS_TRIED = 60
SUSPECT_BUDGET = 200


def hint(
    puzzle: Puzzle,
    tents: Iterable[Sequence[int]] = (),
    grass: Iterable[Sequence[int]] = (),
    *,
    near: Sequence[int] | None = None,
) -> Step:
    """The easiest step from these marks, for one square, close to `near` if there is a choice.

    Or no step: the technique is then `mistake`, `stuck` or `solved`.
    """
    position = Position.marked(BitPuzzle.of(puzzle), Marks.on(puzzle, tents, grass))
    board, grid = position.board, position.grid
    last = grid.mask(checked_squares([] if near is None else [near], grid.rows, grid.cols, "near"))
    found = search(board, position.tents, position.grass, limit=1, budget=QUICK_BUDGET)
    if not found.complete and not _follow_from_the_clues(position):
        found = search(board, position.tents, position.grass, limit=1)
    if found.solutions == [position.tents]:
        return Step("solved", text="Solved: every tree has its tent, and every clue is met.")
    if found.status == "none":
        return _dead_end(position, last)
    try:
        move = easiest(position, last)
    except Contradiction:
        return _dead_end(position, last)
    if move:
        return move._replace(squares=nearest(grid, move.squares, last)).step(grid)
    return _beyond_the_ladder(position, last)


def _beyond_the_ladder(position: Position, last: int) -> Step:
    found = search(position.board, position.tents, position.grass)
    if found.status == "none":
        return _dead_end(position, last)
    budget = Budget(position.grid, WORK if found.status == "unique" else GLANCE)
    if step := what_if(position, last, budget):
        return step
    if found.status == "unique":
        return last_resorts.searched(position, found.solutions[0], last, budget)
    if found.status == "multiple":
        return last_resorts.in_doubt(position, found)
    return last_resorts.out_of_budget()


def _follow_from_the_clues(position: Position) -> bool:
    end = propagate(Position.of(position.board), EXPERT).position
    return not (position.tents & ~end.tents or position.grass & end.places)


def alike(puzzle: Puzzle, marks: Marks, step: Step) -> Marks:
    """Every move that the technique of `step`, the hint for these marks, can see now."""
    position = Position.marked(BitPuzzle.of(puzzle), marks)
    grid = position.grid
    tents, grass = grid.mask(step.tents), grid.mask(step.grass)
    for technique in LADDER:
        if technique.name == step.technique:
            for finding in technique.find(position):
                tents, grass = tents | finding.tents, grass | finding.grass
    return Marks(frozenset(grid.squares(tents)), frozenset(grid.squares(grass)))


def mistakes(puzzle: Puzzle, marks: Marks) -> tuple[Square, ...]:
    """The marks that no solution has; or, if each has one, those that clash with the rest."""
    position = Position.marked(BitPuzzle.of(puzzle), marks)
    if search(position.board, position.tents, position.grass, limit=1).status != "none":
        return ()
    return position.grid.squares(_wrong_marks(position, search(position.board))[0])


def _wrong_marks(position: Position, found: Found) -> tuple[int, bool]:
    """For marks that no solution has: the wrong ones, and whether each is wrong by itself.

    `found` is the count of the bare board.
    """
    board, tents, grass = position.board, position.tents, position.grass
    if not found.solutions:
        return 0, False

    def against(solution: int) -> int:
        return tents & ~solution | grass & solution

    suspects = against(found.solutions[0])
    if found.status == "unique":
        return suspects, True
    wrong = cleared = 0
    for mark in list(bits(suspects))[:SUSPECTS_TRIED]:
        if not mark & cleared:
            trial = search(board, mark & tents, mark & grass, limit=1, budget=SUSPECT_BUDGET)
            if trial.solutions:
                cleared |= ~against(trial.solutions[0])
            elif trial.complete:
                wrong |= mark
    if wrong:
        return wrong, True
    # Let the suspects back in, one at a time, for as long as some solution has them all.
    for mark in list(bits(suspects))[:SUSPECTS_TRIED]:
        kept = ~suspects | mark
        if mark & suspects:
            trial = search(board, tents & kept, grass & kept, limit=1, budget=SUSPECT_BUDGET)
            for solution in trial.solutions:
                suspects = against(solution)
    return suspects, False


def _dead_end(position: Position, last: int) -> Step:
    """The hint when no solution has the marks: one that is wrong, or why the board is."""
    grid = position.grid
    found = search(position.board)
    wrong, by_itself = _wrong_marks(position, found)
    if not wrong:
        return _no_solution(position, found)
    mark = nearest(grid, wrong, last)
    name = f"The {'tent' if mark & position.tents else 'grass'} {at(grid, mark)}"
    if not by_itself:
        text = f"No solution has all your marks. {name} is one that does not fit with the others."
        return Reason(text, mark).step(grid, "mistake")
    if mark & position.tents:
        text = f"{name} is wrong{_plain_fault(position, mark)}."
    else:
        text = f"{name} is wrong: that square needs a tent."
    if others := wrong.bit_count() - 1:
        text += (
            f" {capital(spelled(others, 'other mark'))} {'is' if others == 1 else 'are'} wrong too."
        )
    return Reason(text, mark).step(grid, "mistake")


def _plain_fault(position: Position, tent: int) -> str:
    grid = position.grid
    if not grid.beside(tent) & position.trees:
        return ": it has no tree beside it"
    if grid.ring(tent) & position.tents:
        return ": it touches another tent"
    for squares, clue, number in position.lines:
        if tent & squares and (position.tents & squares).bit_count() > clue:
            return f": {grid.line_name(number)} has too many tents"
    return ": the board cannot be finished with it"


def _no_solution(position: Position, found: Found) -> Step:
    """No solution of the bare board is known, so no mark can be picked out by comparing."""
    grid = position.grid
    empty = Position.of(position.board)
    chain = chain_to_contradiction(empty, EXPERT, 0, Budget(grid, GLANCE))
    if chain and len(chain) > 1:
        *moves, end = chain
        text = (
            f"This board has no solution: after {spelled(len(moves), 'forced step')}, {end.text}."
        )
        return Step("stuck", focus=end.focus, text=text, links=end.links)
    if chain or found.status == "none":
        return replace(last_resorts.no_solution(chain[0] if chain else None), technique="stuck")
    flaw = broken_rule(position, BASIC)
    text = f"No solution has all your marks{f': {flaw.text}' if flaw else ''}."
    return Reason(text, position.tents | position.grass).step(grid, "mistake")
