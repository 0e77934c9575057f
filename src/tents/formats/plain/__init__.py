"""Boards as people type them or keep them in spreadsheets, read by their structure.

`signs` cuts each line into cells, `blocks` groups the lines, `choice` tries the `layouts` on each
block, and `table` drops the padding.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain, pairwise

from tents.formats.lines import Line, Reading, Warn, counted
from tents.formats.plain.blocks import Block, blocks
from tents.formats.plain.choice import BOTTOM, LINES, TOP, Found, board_in, stated_size
from tents.puzzle import PuzzleError

# The names that `--from` takes, and where each puts the clues.
LAYOUTS = {"text": None, TOP: TOP, "packed": TOP, "sheet": TOP, BOTTOM: BOTTOM, LINES: LINES}


def recognises(lines: Iterable[Line]) -> bool:
    """Whether these lines hold more than titles."""
    return any(block.rows and len(block.head + block.rows) > 1 for block in blocks(lines))


def read(lines: Iterable[Line], name: str | None, warn: Warn) -> Iterator[Reading]:
    held: tuple[Block, Found] | None = None
    for block, after in pairwise(chain(blocks(lines), [Block()])):
        try:
            found = _board(block, after, LAYOUTS[name or "text"])
        except PuzzleError as error:
            # Bad lines right under a board may be the rest of it, so it is not given without them.
            if held and not _adjoins(held[0], block):
                yield _released(*held, warn)
            held = None
            yield error
            continue
        if found:
            if held:
                yield _released(*held, warn)
            held = block, found
    if held:
        yield _released(*held, warn)


def _board(block: Block, after: Block, layout: str | None) -> Found | None:
    """The board of this block, or None if it is only a title that looks like part of one."""
    is_last = not (after.head or after.run)
    if not block.run:
        if block.head and is_last:
            stated_size(block.head[0])
            raise block.head[0].error("These numbers have no rows under them.")
        return None
    following = after.head[0] if after.head and not after.titled else None
    try:
        found = board_in(block, following, layout)
    except PuzzleError:
        if not block.rows and not is_last:
            return None
        if len(block.rows) == 1 and not block.head and not is_last:
            return None
        raise
    if found.takes_next:
        block.run.append(after.head.pop(0))
    return found


def _adjoins(board: Block, block: Block) -> bool:
    numbers = [line.line.number for line in board.head[-1:] + board.run if line.filled]
    spacing = max((below - above for above, below in pairwise(numbers)), default=1)
    return not block.titled and (block.head + block.run)[0].line.number - numbers[-1] <= spacing


def _released(block: Block, found: Found, warn: Warn) -> Reading:
    if found.doubts:
        puzzle = found.marked.puzzle
        warn(
            f"line {(block.head + block.run)[0].line.number}: {' '.join(found.doubts)} The board "
            f"was read as {puzzle.cols}x{puzzle.rows}: {counted(puzzle.rows, 'row')} and "
            f"{counted(puzzle.cols, 'column')}."
        )
    return found.marked
