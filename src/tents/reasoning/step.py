"""What a technique finds, as bitmasks, and the step that a player is shown."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from tents.grid import Grid
from tents.puzzle import Square


@dataclass(frozen=True)
class Step:
    """The open squares that one argument settles, its evidence, and its words.

    `links` are (tree, tent) pairs. A `what-if` has a `chain`, from the supposed mark to the
    contradiction.
    """

    technique: str
    tents: tuple[Square, ...] = ()
    grass: tuple[Square, ...] = ()
    focus: tuple[Square, ...] = ()
    text: str = ""
    links: tuple[tuple[Square, Square], ...] = ()
    chain: tuple[Step, ...] = ()

    def to_json(self) -> dict[str, Any]:
        step = {
            "technique": self.technique,
            "tents": [list(square) for square in self.tents],
            "grass": [list(square) for square in self.grass],
            "focus": [list(square) for square in self.focus],
            "text": self.text,
            "links": [[list(tree), list(tent)] for tree, tent in self.links],
        }
        return step | {"chain": [link.to_json() for link in self.chain]} if self.chain else step


class Reason(NamedTuple):
    """Words and evidence. `links` are (tree, tent) pairs of one-square masks."""

    text: str
    focus: int = 0
    links: tuple[tuple[int, int], ...] = ()

    def step(self, grid: Grid, technique: str, tents: int = 0, grass: int = 0) -> Step:
        links = tuple((grid.square(tree), grid.square(tent)) for tree, tent in self.links)
        squares = grid.squares
        return Step(
            technique, squares(tents), squares(grass), squares(self.focus), self.text, links
        )


class Finding(NamedTuple):
    """Tents, or else grass, that one argument settles.

    The generator never reads words, so they are made on demand: `why` takes those of the squares
    that the step is to settle. Among one technique's findings, less `effort` is easier to see.
    """

    tents: int
    grass: int
    why: Callable[[int], Reason]
    effort: int = 0

    @property
    def squares(self) -> int:
        return self.tents | self.grass


class Contradiction(Exception):  # noqa: N818 (a result of reasoning, not a fault)
    """Raised by a technique whose own rule can no longer be kept.

    The text of `why()` is a clause, with no capital or full stop, to end a longer sentence.
    """

    def __init__(self, why: Callable[[], Reason]) -> None:
        self.why = why
