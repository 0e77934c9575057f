"""Typed lines in blocks: a run of rows, with the lines of numbers around it and no titles."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from tents.formats.lines import Line, LineError
from tents.formats.plain.signs import Kind, Typed, is_frame, is_known, typed, unpacked
from tents.puzzle import MAX_SIDE

# A board with its titles and a sheet's padding. Past this, the input is something else.
MOST_LINES = 2000

_RULE = re.compile(r"(\D)\1{2,}")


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
        current = typed(line)
        kind = _kind_in(block, current, after_words=bool(words))
        if kind is Kind.WORDS:
            words.append(current)
            continue
        if words and (is_rule(current) or (kind is Kind.BLANK and block.rows)):
            continue
        # Words amid the rows are kept, so that they are refused where they stand.
        among_rows = words and kind is Kind.ROW and (block.rows or _resembles(words[-1], current))
        if among_rows:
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


def _kind_in(block: Block, line: Typed, *, after_words: bool) -> Kind:
    """What a line is, given the one above it."""
    above = block.run[-1] if block.run else block.head[-1] if block.head else None
    if above is None or after_words:
        return line.kind
    if line.kind is Kind.WORDS and block.run and above.filled and _resembles(line, above):
        return Kind.ROW
    # A sheet may cut an empty row down to its clue.
    in_sheet = any(other.in_sheet and "" in other.cells for other in block.head[-1:] + block.run)
    if line.kind is Kind.CLUES and len(line.cells) == 1 and in_sheet and is_known(line.cells[0]):
        return Kind.ROW
    return line.kind


def _resembles(line: Typed, row: Typed) -> bool:
    """Whether a line with words in it is so like this row that it must be a mistyped one."""
    signs, others = list(line.cells), list(row.cells)
    if row.in_sheet and line.in_sheet and "" in signs:
        return any(signs[1:]) and (len(signs) == len(others) or any(map(is_known, line.filled)))
    if len(others) <= 2:
        signs, others = unpacked(signs), unpacked(others)
    slack = len(others) // 4
    return abs(len(signs) - len(others)) <= slack and 2 * sum(map(is_known, signs)) > len(signs)
