"""Typed lines in blocks: a run of rows, with the lines of numbers around it and no titles."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from tents.formats.lines import Line, LineError
from tents.formats.plain.signs import (
    EMPTY,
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
_FILLER_AND_EMPTY = re.compile(f".[{re.escape(EMPTY)}]+")


@dataclass
class Block:
    """`head` is the lines of numbers just above `run`. Its first may end the block before."""

    head: list[Typed] = field(default_factory=list)
    run: list[Typed] = field(default_factory=list)
    titled: bool = False
    footer: Typed | None = None  # The words that end it.

    @property
    def first(self) -> Typed:
        return (self.head or self.run)[0]

    @property
    def rows(self) -> list[Typed]:
        return [line for line in self.run if line.filled and not is_rule(line)]

    @property
    def has_rows(self) -> bool:
        return any(line.filled and not is_rule(line) for line in reversed(self.run))

    def adjoins(self, below: Typed) -> bool:
        """Whether this line is no further from the block than its last two lines are apart."""
        numbers = [line.line.number for line in self.head[-2:] + self.run[-2:]]
        spacing = numbers[-1] - numbers[-2] if numbers[1:] else 1
        return below.line.number - numbers[-1] <= spacing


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
            block.footer = block.footer or current
            words.append(current)
            continue
        if words and (is_rule(current) or (kind is Kind.BLANK and block.has_rows)):
            continue
        if kind is Kind.CLUES and not words and _ends_in_title(block):
            words.append(block.run.pop())
        # Words amid the rows are kept, so that they are refused where they stand.
        among_rows = (
            words and kind is Kind.ROW and (block.has_rows or _resembles(words[-1], current))
        )
        if kind is Kind.CLUES and not words and _ends_clue_lines(current, block):
            block.head += block.run
        elif among_rows:
            block.run += words if block.has_rows else words[-1:]
        elif words or (kind is Kind.CLUES and any(row.filled for row in block.run)):
            if block.head or block.has_rows:
                yield block
                count = 0
            block = Block(titled=bool(words))
            if kind is Kind.ROW and _are_mistyped_clues(words[-1]):
                block.head.append(words[-1])
        words, block.footer = [], None
        if kind is Kind.CLUES:
            block.head.append(current)
            block.run.clear()
        else:
            if block.head and not block.run and _stands_over_squares(block.head[-1], current):
                block.head[-1] = block.head[-1].with_cells(["", *block.head[-1].cells])
            block.run.append(current)
    if block.head or block.has_rows:
        yield block


def _in_context(line: Typed, block: Block) -> Typed:
    """The line, with its kind put right by the lines above it."""
    if _is_ornament(line) and not _is_expected(line, block):
        return replace(line, kind=Kind.WORDS)
    if (
        line.kind is Kind.WORDS
        and block.run
        and block.adjoins(line)
        and _resembles(line, block.run[-1])
    ):
        return replace(line, kind=Kind.ROW)
    # A packed row with a mistyped clue looks like missing column clues behind their corner.
    no_digits = len(line.cells) == 1 and _FILLER_AND_EMPTY.fullmatch(line.cells[0])
    if no_digits and (block.head or block.run) and block.adjoins(line):
        return replace(line, kind=Kind.ROW)
    # A sheet may cut an empty row down to its clue.
    if len(line.cells) == 1 and is_known(line.cells[0]):
        top = block.head[-1:] + block.run[:1]
        if any(other.in_sheet and not other.cells[0] for other in top):
            return replace(line, kind=Kind.ROW, in_sheet=True)
    return line


def _is_expected(trees: Typed, block: Block) -> bool:
    """Whether a line of nothing but trees can be a row here."""
    if block.run and len(trees.cells) > 1 and set(trees.cells) == {"*"}:
        row = block.run[-1]
        return (len(trees.cells), trees.in_sheet) == (len(row.cells), row.in_sheet)
    return bool(block.head or block.run)


def _stands_over_squares(numbers: Typed, row: Typed) -> bool:
    """Whether two numbers are indented past the row's clue, and so are column clues, not a size."""
    if (len(numbers.cells), len(row.cells)) != (2, 3) or not is_clue(row.cells[0]):
        return False
    return numbers.line.text.startswith(" " * (row.line.text.find(row.cells[0]) + 2))


def _ends_in_title(block: Block) -> bool:
    """Whether the last row is a lone sign set apart from the others, such as "2" or "X"."""
    if not (block.head and len(block.run) > 1 and block.run[-1].extent == 1):
        return False
    *rows, last = block.run
    return is_known(last.cells[0]) and not Block(block.head, rows).adjoins(last)


def _ends_clue_lines(line: Typed, block: Block) -> bool:
    """Whether this is the row clues, under a size and column clues that looked like a row."""
    if not block.head or len(block.run) != 1:
        return False
    return block.head[-1].size == (len(line.filled), len(block.run[0].filled))


def _resembles(line: Typed, row: Typed) -> bool:
    """Whether a line with words in it is so like this row that it must be a mistyped one."""
    if not row.filled or _is_ornament(line):
        return False
    signs, others = list(line.cells), list(row.cells)
    if row.in_sheet and line.in_sheet and "" in signs:
        if sum(map(is_clue, signs)) > 1:
            return False
        among_squares = line.extent > others.index(row.filled[0]) + 1
        return among_squares and (len(signs) == len(others) or any(map(is_known, line.filled)))
    if len(others) <= 2:
        signs, others = unpacked(signs), unpacked(others)
    # What follows a whole row may be a remark on it.
    start, slack = signs[: len(others)], len(others) // 4
    if len(start) < len(others) - slack or sum(map(is_clue, start)) > 1:
        return False
    known = sum(map(is_known, start))
    if len(signs) > len(others) + slack:
        mostly_known = 2 * sum(map(is_known, signs)) > max(len(signs), 2 * len(others) - 3)
        return known == len(others) > 2 or mostly_known
    clued_alike = any(is_clue(signs[end]) and is_clue(others[end]) for end in (0, -1))
    return 2 * known > len(signs) or (
        clued_alike and all(len(sign) < 3 for sign in signs) and known > 1
    )


def _is_ornament(line: Typed) -> bool:
    """Whether this is nothing but trees, as a title such as "X" or "* * *" is."""
    return all(is_one_of(cell, TREES) for cell in line.cells)


def _are_mistyped_clues(line: Typed) -> bool:
    """Whether words that stand just above the first row are the column clues, with a fault."""
    clues = sum(map(is_clue, line.filled))
    return 2 * clues > len(line.filled) or (clues > 0 and line.in_sheet and not line.cells[0])
