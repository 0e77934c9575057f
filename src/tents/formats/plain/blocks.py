"""Typed lines in blocks: a run of rows, with the lines of numbers around it and no titles."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from tents.formats.lines import Line, LineError
from tents.formats.plain.signs import (
    TREES,
    Kind,
    Typed,
    is_clue,
    is_frame,
    is_known,
    is_one_of,
    typed,
    unpacked,
)
from tents.puzzle import MAX_SIDE

# A board with its titles and a sheet's padding. Past this, the input is something else.
MOST_LINES = 2000

_RULE = re.compile(r"([-_*~#])\1{2,}")


@dataclass
class Block:
    """`head` is the lines of numbers just above `run`. Its first may end the block before."""

    head: list[Typed] = field(default_factory=list)
    run: list[Typed] = field(default_factory=list)
    titled: bool = False

    @property
    def rows(self) -> list[Typed]:
        return [line for line in self.run if line.filled and not is_rule(line)]


def is_rule(line: Typed) -> bool:
    """Whether this looks like ------, which may underline a title or be a packed row."""
    return len(line.cells) == 1 and bool(_RULE.fullmatch(line.cells[0]))


def blocks(lines: Iterable[Line]) -> Iterator[Block]:
    block = Block()
    words: list[Typed] = []  # Those since the last line of any other kind.
    count = 0
    for line in lines:
        count += 1
        if count > MOST_LINES:
            cause = f"No board ends within {MOST_LINES} lines. A board has 1 to {MAX_SIDE} rows."
            raise LineError(cause, line.number)
        if is_frame(line):
            continue
        current = _in_context(typed(line), Block() if words else block)
        kind = current.kind
        if kind is Kind.WORDS:
            words.append(current)
            continue
        if words and (is_rule(current) or (kind is Kind.BLANK and block.rows)):
            continue
        # Words amid the rows are kept, so that they are refused where they stand.
        among_rows = words and kind is Kind.ROW and (block.rows or _resembles(words[-1], current))
        if kind is Kind.CLUES and not words and _ends_clue_lines(current, block):
            block.head += block.run
        elif among_rows:
            block.run += words if block.rows else words[-1:]
        elif words or (kind is Kind.CLUES and any(row.filled for row in block.run)):
            if block.head or block.rows:
                yield block
                count = 0
            block = Block(titled=bool(words))
        words = []
        if kind is Kind.CLUES:
            block.head.append(current)
            block.run.clear()
        else:
            block.run.append(current)
    if block.head or block.rows:
        yield block


def _in_context(line: Typed, block: Block) -> Typed:
    """The line, with its kind put right by the lines above it."""
    # Nothing but trees, with no clues above, is a title such as "X" or "* * *".
    if not (block.head or block.run) and all(is_one_of(cell, TREES) for cell in line.cells):
        return replace(line, kind=Kind.WORDS)
    if line.kind is Kind.WORDS and block.run and _resembles(line, block.run[-1]):
        return replace(line, kind=Kind.ROW)
    # A sheet may cut an empty row down to its clue.
    if len(line.cells) == 1 and is_known(line.cells[0]):
        top = block.head[-1:] + block.run[:1]
        if any(other.in_sheet and not other.cells[0] for other in top):
            return replace(line, kind=Kind.ROW, in_sheet=True)
    return line


def _ends_clue_lines(line: Typed, block: Block) -> bool:
    """Whether this is the row clues, under a size and column clues that looked like a row."""
    if not block.head or len(block.run) != 1:
        return False
    return block.head[-1].size == (len(line.filled), len(block.run[0].filled))


def _resembles(line: Typed, row: Typed) -> bool:
    """Whether a line with words in it is so like this row that it must be a mistyped one."""
    if (
        not row.filled
        or sum(map(is_clue, line.cells)) > 1
        or all(is_one_of(cell, TREES) for cell in line.cells)
    ):
        return False
    signs, others = list(line.cells), list(row.cells)
    if row.in_sheet and line.in_sheet and "" in signs:
        return any(signs[1:]) and (len(signs) == len(others) or any(map(is_known, line.filled)))
    if len(others) <= 2:
        signs, others = unpacked(signs), unpacked(others)
    slack = len(others) // 4
    return abs(len(signs) - len(others)) <= slack and 2 * sum(map(is_known, signs)) > len(signs)
