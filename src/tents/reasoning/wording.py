"""The phrases that steps share, with their singulars and plurals."""

from __future__ import annotations

from tents.grid import Grid, lowest
from tents.puzzle import inflected, square_name
from tents.reasoning.position import Line

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def spelled(count: int, noun: str) -> str:
    """Such as "one tent" or "three more tents"."""
    return f"{number(count)} {inflected(count, noun)}"


def listed(numbers: list[int]) -> str:
    """Two or more numbers, such as "1, 2 and 3"."""
    return f"{', '.join(map(str, numbers[:-1]))} and {numbers[-1]}"


def only(count: int) -> str:
    return f"only {number(count)}" if count else "none"


def these(mask: int, noun: str) -> str:
    """Such as "this tree" or "these two trees"."""
    count = mask.bit_count()
    return f"this {noun}" if count == 1 else f"these {spelled(count, noun)}"


def either(mask: int, one: str, several: str) -> str:
    return one if mask.bit_count() == 1 else several


def is_tent(squares: int) -> str:
    return either(squares, "this square is a tent", f"{these(squares, 'square')} are tents")


def is_grass(squares: int) -> str:
    return either(squares, "this square is grass", f"{these(squares, 'square')} are grass")


def at(grid: Grid, mask: int) -> str:
    """The first square of `mask`, as in "the tree at row 3, column 5"."""
    return f"at {square_name(grid.square(lowest(mask)))}"


def capital(text: str) -> str:
    return text[0].upper() + text[1:]


def tents_wanted(to_go: int, pitched: int) -> str:
    return spelled(to_go, "more tent" if pitched else "tent")


def line_needs(line: Line) -> str:
    """Such as "row 3 needs two more tents"."""
    return f"{line.name} needs {tents_wanted(line.to_go, line.clue - line.to_go)}"


def lines_name(noun: str, start: int, stop: int) -> str:
    """The lines in range(start, stop), such as "rows 3 to 5"."""
    if stop - start == 1:
        return f"{noun} {stop}"
    return f"{noun}s {start + 1} {'and' if stop - start == 2 else 'to'} {stop}"
