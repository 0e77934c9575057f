"""Techniques that count room: a gap of n possible squares holds n / 2 tents, rounded up."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import groupby, pairwise

from tents.grid import indices
from tents.reasoning.position import Axis, Line, Position, axes
from tents.reasoning.step import Contradiction, Finding, Reason
from tents.reasoning.techniques.basic import lacks_room
from tents.reasoning.wording import (
    capital,
    either,
    is_tent,
    line_needs,
    lines_name,
    listed,
    number,
    only,
    tents_wanted,
    these,
)


def packings(squares: int, step: int) -> tuple[int, int]:
    """Every gap filled as tightly as can be: from its start, and from its end.

    Either one counts the room. They agree just on the odd gaps, which fill in one way only.
    """
    early = front = squares & ~(squares << step)
    while front := (front << step & squares) << step & squares:
        early |= front
    late = front = squares & ~(squares >> step)
    while front := (front >> step & squares) >> step & squares:
        late |= front
    return early, late


def _tight_lines(position: Position, most_spare: int) -> Iterator[tuple[Axis, int, int, int]]:
    """Lines with little room to spare: each one's axis, number, spare room and forced squares."""
    fresh, possible, rows = position.fresh, position.possible, position.grid.rows
    for squares, clue, line in position.lines:
        if squares & fresh and (rest := possible & squares):
            to_go = clue - (position.tents & squares).bit_count()
            # Gaps hold a tent on every other square at least.
            if rest.bit_count() <= 2 * (to_go + most_spare):
                axis = axes(position.board)[line >= rows]
                early, late = packings(rest, axis.along)
                spare = early.bit_count() - to_go
                if spare < 0:
                    raise Contradiction(partial(lacks_room, position.line(line), to_go + spare))
                if spare <= most_spare:
                    yield axis, line, spare, early & late


def line_gap(position: Position) -> Iterator[Finding]:
    """A line that needs all the room it has must fill each odd gap from end to end."""
    for axis, line, _, forced in _tight_lines(position, 0):
        if forced:
            yield Finding(forced, 0, partial(_why_gap, position, axis, position.line(line)))


def _why_gap(position: Position, axis: Axis, line: Line, squares: int) -> Reason:
    # Along one gap, a square's place in the line and its place in this list rise together.
    rest = enumerate(indices(position.possible & line.squares))
    gaps = [len(list(gap)) for _, gap in groupby(rest, lambda s: s[1] // axis.along - s[0])]
    if len(gaps) == 1:
        room = f"they fit its gap of {gaps[0]} squares in just one way:"
    else:
        sums = " + ".join(str((gap + 1) // 2) for gap in gaps)
        room = f"its gaps of {listed(gaps)} squares hold at most {sums}. Each gap must be full, so"
    return Reason(
        f"{capital(line_needs(line))}. Tents cannot touch, so {room} {is_tent(squares)}.",
        line.squares,
    )


def line_shadow(position: Position) -> Iterator[Finding]:
    """A square is grass if a tent on it would leave the next line too little room.

    A tent touches three squares of that line. That costs the line one tent if they include two of
    one gap or a square that a full packing needs, and two if the packing needs both outer ones.
    """
    for axis, line, spare, forced in _tight_lines(position, 1):
        along, across, squares = axis.along, axis.across, position.grid.lines[line]
        if spare:
            middles = forced << along & forced >> along
        else:
            rest = position.possible & squares
            middles = rest & (rest << along | rest >> along) | _widened(forced, along)
        middles &= squares
        if shadow := (middles << across | middles >> across) & position.possible:
            yield Finding(0, shadow, partial(_why_shadow, position.line(line)))


def _widened(squares: int, step: int) -> int:
    return squares | squares << step | squares >> step


def _why_shadow(line: Line, squares: int) -> Reason:
    how = "wherever that goes, it" if line.to_go == 1 else "however you fit them in, one"
    touched = either(squares, "this square", f"each of {these(squares, 'square')}")
    return Reason(
        f"{capital(line_needs(line))}, and {how} will touch {touched}. "
        f"So {either(squares, 'this square is', 'they are')} grass.",
        line.squares,
    )


def line_pair(position: Position) -> Iterator[Finding]:
    """Two neighbouring lines are like one: their tents must be two steps apart along them.

    So fold the second onto the first, and count the room in the gaps of the fold.
    """
    for axis in axes(position.board):
        folded = position.possible | position.possible >> axis.across
        for index, (one, other) in enumerate(pairwise(axis.clues)):
            if one is None or other is None or not (fold := folded & axis.masks[index]):
                continue
            both = axis.masks[index] | axis.masks[index + 1]
            to_go = one + other - (position.tents & both).bit_count()
            if fold.bit_count() > 2 * to_go:
                continue
            room = packings(fold, axis.along)[0].bit_count()
            if room < to_go:
                raise Contradiction(partial(_pair_short, position, axis, index, room))
            if room == to_go:
                tents, grass = _full_fold(position.possible, axis, fold)
                why = partial(_why_pair, position, axis, index, room)
                if tents:
                    yield Finding(tents, 0, partial(why, True), to_go)
                if grass:
                    yield Finding(0, grass, partial(why, False), to_go)


def _full_fold(possible: int, axis: Axis, fold: int) -> tuple[int, int]:
    """The tents and grass of a fold with no room to spare.

    An odd gap has a tent at every other step, and an even gap has one in each block of two steps.
    Where only one of the lines is possible, that tent is in that line, and shades the next.
    """
    along, across = axis.along, axis.across
    early, late = packings(fold, along)
    between = fold & ~(early | late)
    tents, grass = 0, between | between << across
    for alone, shift in (fold & ~(possible >> across), 0), (fold & ~possible, across):
        tents |= (early & late & alone) << shift
        blocks = early & alone & (late & alone) >> along
        blocks = (blocks | blocks << along) << shift
        grass |= blocks << across | blocks >> across
    return tents, grass & possible


def _pair_needs(position: Position, axis: Axis, index: int) -> tuple[str, int]:
    both = axis.masks[index] | axis.masks[index + 1]
    pitched = (position.tents & both).bit_count()
    wanted = tents_wanted(sum(filter(None, axis.clues[index : index + 2])) - pitched, pitched)
    return f"{lines_name(axis.noun, index, index + 2)} need {wanted} between them", both


def _why_pair(
    position: Position, axis: Axis, index: int, room: int, tents: bool, squares: int
) -> Reason:
    needs, both = _pair_needs(position, axis, index)
    which = "either" if squares.bit_count() == 2 else "any"
    where = either(squares, "this square", f"{which} of {these(squares, 'square')}")
    verdict = ("it is a tent", "they are tents") if tents else ("it is grass", "they are grass")
    return Reason(
        f"{capital(needs)}. A 2×2 block holds one tent at most, so they have room for just "
        f"{number(room)}. {'Grass' if tents else 'A tent'} on {where} would leave too little "
        f"room, so {either(squares, *verdict)}.",
        both,
    )


def _pair_short(position: Position, axis: Axis, index: int, room: int) -> Reason:
    needs, both = _pair_needs(position, axis, index)
    return Reason(f"{needs} but have room for {only(room)}", both)
