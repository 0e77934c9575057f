"""A series of boards with no repeats, rotations and mirrors included."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from hashlib import blake2b
from typing import NamedTuple

from tents.generator.dealing import deal_numbered
from tents.generator.request import CannotDealError, Request
from tents.puzzle import Puzzle

# New boards have run out after this many repeats in a row, and one more for each board so far.
REPEATS_IN_A_ROW = 200
FAILURES_IN_A_ROW = 5


class Dealt(NamedTuple):
    puzzle: Puzzle
    digest: int


def attempt(request: Request, seed: str, number: int) -> Dealt | CannotDealError:
    """A worker's task. It returns its failure, since raising it would cancel the other tasks."""
    try:
        puzzle = deal_numbered(request, seed, number)
    except CannotDealError as error:
        return error
    return Dealt(puzzle, digest(puzzle))


def distinct(attempts: Iterable[Dealt | CannotDealError], count: int) -> Iterator[Puzzle]:
    """The first `count` different boards. All that is kept of each is its digest."""
    seen: set[int] = set()
    repeats = failures = 0
    for dealt in attempts:
        if isinstance(dealt, CannotDealError):
            if not seen:
                raise dealt
            failures += 1
        elif dealt.digest in seen:
            repeats, failures = repeats + 1, 0
        else:
            repeats = failures = 0
            seen.add(dealt.digest)
            yield dealt.puzzle
        if len(seen) == count:
            return
        if repeats > REPEATS_IN_A_ROW + len(seen) or failures == FAILURES_IN_A_ROW:
            break
    raise CannotDealError(
        f"New boards ran out after {len(seen)}, counting rotations and mirrors as repeats. "
        "Ask for fewer boards, a larger size or another number of trees."
    )


def digest(puzzle: Puzzle) -> int:
    """64 bits that are the same for a board and all its rotations and mirrors."""
    picture = [["."] * puzzle.cols + [str(clue)] for clue in puzzle.row_clues]
    picture.append([*map(str, puzzle.col_clues), ""])
    for row, col in puzzle.trees:
        picture[row][col] = "T"
    views = []
    for _ in range(4):
        # Flip the board over, leaving the column clues below it; then swap rows for columns.
        picture = picture[-2::-1] + picture[-1:]
        views.append("/".join(map(" ".join, picture)))
        picture = list(map(list, zip(*picture, strict=True)))
        views.append("/".join(map(" ".join, picture)))
    return int.from_bytes(blake2b(min(views).encode(), digest_size=8).digest())
