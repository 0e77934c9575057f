"""What the benchmarks share: the figure that each reports, the public boards, and commands."""

import json
import subprocess
import sys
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
    # The chart's curve that it belongs to, and the side of the board.
    curve: tuple[str, int] | None = None

    @property
    def missed(self) -> bool:
        too_low = self.at_least is not None and self.value < self.at_least
        return too_low or (self.at_most is not None and self.value > self.at_most)


def boards(set_name: str) -> list[Board]:
    lines = (BOARDS / f"{set_name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


class Usage(NamedTuple):
    seconds: float
    peak_bytes: int


# A child's peak memory starts at its parent's, so the command's parent must be a small process.
_WATCHER = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss * (1 if sys.platform == "darwin" else 1024))
"""


def usage(command: list[str]) -> Usage:
    """The CPU time and peak memory of a command."""
    seconds, peak = subprocess.check_output([sys.executable, "-c", _WATCHER, *command]).split()
    return Usage(float(seconds), int(peak))
