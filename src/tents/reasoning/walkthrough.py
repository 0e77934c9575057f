"""A whole board explained, step by step from the empty grid."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from tents.grid import BitPuzzle
from tents.puzzle import Puzzle
from tents.reasoning import last_resorts
from tents.reasoning.chains import GLANCE, WORK, Budget, broken_rule, chain_to_contradiction
from tents.reasoning.ladder import BASIC, EXPERT, GRADES, RANKS, easiest
from tents.reasoning.position import Position, axes
from tents.reasoning.propagation import propagate
from tents.reasoning.refuting import Refutation, refute_all
from tents.reasoning.step import Contradiction, Step
from tents.reasoning.techniques.budget import clues_add_up
from tents.reasoning.what_if import told, what_if
from tents.solver import Found, Status, search

PLAINER_STEPS = 4


@dataclass(frozen=True)
class Explanation:
    """`finished` says that no square is left open, and `grade` is None unless the board is unique.

    An unfinished explanation ends in a step that settles nothing: `contradiction` or `stuck`.
    """

    status: Status
    grade: str | None
    finished: bool
    steps: tuple[Step, ...]

    def to_json(self) -> dict[str, Any]:
        steps = [step.to_json() for step in self.steps]
        return {
            "status": self.status,
            "grade": self.grade,
            "finished": self.finished,
            "steps": steps,
        }


def explain(puzzle: Puzzle) -> Explanation:
    """Solve a board as a person would, always by the easiest step, until no square is open."""
    position = Position.of(BitPuzzle.of(puzzle))
    found = _count(position)
    steps = tuple(_steps(position, found))
    ending = steps[-1].technique if steps else None
    if ending == "contradiction":
        return Explanation("none", None, False, steps)
    if ending == "stuck":
        return Explanation(found.status, None, False, steps)
    hardest = max((RANKS[step.technique] for step in steps), default=BASIC)
    return Explanation("unique", GRADES[hardest], True, steps)


def _count(position: Position) -> Found:
    end, broken, *_ = propagate(position, EXPERT)
    if broken or not end.possible:
        return Found([] if broken else [end.tents], True)
    return search(position.board, end.tents, end.grass)


def _steps(position: Position, found: Found) -> Iterator[Step]:
    grid, status = position.grid, found.status
    budget = Budget(grid, WORK if status == "unique" else GLANCE)
    if status == "none" and (chain := _plainest_chain(position, budget)):
        yield from chain[:-1]
        yield last_resorts.no_solution(chain[-1])
        return
    near, proof = 0, _graded_proof(position) if status == "unique" else iter(())
    while position.open:
        try:
            move = easiest(position, near)
        except Contradiction:
            break
        if move:
            step, (tents, grass) = move.step(grid), move.marks
        else:
            supposed = what_if(position, near, budget)
            if not supposed and budget.left <= 0:
                supposed = _next_of(proof, position, budget)
            if supposed:
                step = supposed
            elif status == "unique":
                step = last_resorts.searched(position, found.solutions[0], near, budget)
            else:
                break
            tents, grass = grid.mask(step.tents), grid.mask(step.grass)
        yield step
        position, near = position.after(tents, grass), tents | grass
    if status == "multiple":
        yield last_resorts.in_doubt(position, found)
    elif status != "unique":
        if (contradiction := broken_rule(position, EXPERT)) or status == "none":
            yield last_resorts.no_solution(contradiction)
        elif position.open:
            yield last_resorts.out_of_budget()


def _plainest_chain(empty: Position, budget: Budget) -> list[Step] | None:
    """The way to a contradiction. A few basic steps are easier to follow than one hard count."""
    chain = chain_to_contradiction(empty, EXPERT, 0, budget)
    if chain and all(clues_add_up(empty, axis) for axis in axes(empty.board)):
        basic = chain_to_contradiction(empty, BASIC, 0, budget)
        if basic and len(basic) <= len(chain) + PLAINER_STEPS:
            return basic
    return chain


def _graded_proof(empty: Position) -> Iterator[Refutation]:
    """The refutations with which `deduce` finishes the board, if it does.

    Looking for short chains can use up the budget on a huge board. It must not cost the grade.
    """
    proof = list(refute_all(propagate(empty, EXPERT).position))
    if proof and not proof[-1][1].position.possible:
        yield from (wrong for wrong, _ in proof)


def _next_of(proof: Iterator[Refutation], position: Position, budget: Budget) -> Step | None:
    """The first that is still open. It holds, as all that it rests on is on the board by now."""
    for wrong in proof:
        if (wrong.tent | wrong.grass) & position.open:
            return told(position, wrong, budget)
    return None
