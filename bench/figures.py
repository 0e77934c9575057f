"""What every benchmark shares: the figure that it reports, and the public boards."""

import json
from pathlib import Path
from typing import Any, NamedTuple

BOARDS = Path(__file__).resolve().parents[2] / "shared" / "boards"

Board = dict[str, Any]


class Figure(NamedTuple):
    """One row of the table, with its target if it has one."""

    name: str
    value: float
    unit: str = "×"
    at_least: float | None = None
    at_most: float | None = None

    @property
    def missed(self) -> bool:
        too_low = self.at_least is not None and self.value < self.at_least
        return too_low or (self.at_most is not None and self.value > self.at_most)


def boards(set_name: str) -> list[Board]:
    lines = (BOARDS / f"{set_name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]
