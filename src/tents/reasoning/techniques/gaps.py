"""Techniques that count room: a gap of n possible squares holds n / 2 tents, rounded up."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from tents.reasoning.position import Axis, Line, Position, axes
from tents.reasoning.step import Contradiction, Finding, Reason
from tents.reasoning.techniques.basic import lacks_room
from tents.reasoning.wording import (
    capital,
    counted,
    either,
    is_grass,
    is_tent,
    line_needs,
    lines_name,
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


def _tight_lines(position: Position, most_spare: int) -> Iterator[tuple[Axis, Line, int, int]]:
    """Lines with little room to spare: each with that room, and the squares of a full packing."""
    for axis in axes(position.board):
        early, late = packings(position.possible, axis.along)
        for index, (squares, clue) in enumerate(zip(axis.masks, axis.clues, strict=True)):
            if clue is not None and (room := (early & squares).bit_count()):
                spare = room - clue + (position.tents & squares).bit_count()
                if spare <= most_spare:
                    line = Line(squares, clue, axis.first + index)
                    if spare < 0:
                        raise Contradiction(partial(lacks_room, position, line, room))
                    yield axis, line, spare, early & late & squares


def line_gap(position: Position) -> Iterator[Finding]:
    """A line that needs all the room it has must fill each odd gap from end to end."""
    for _, line, _, forced in _tight_lines(position, 0):
        if forced:
            yield Finding(forced, 0, partial(_why_gap, position, line))


def _why_gap(position: Position, line: Line, squares: int) -> Reason:
    return Reason(
        f"{capital(line_needs(position, line))}, and as tents cannot touch, its gaps hold no more "
        f"than that. Every gap must be as full as it can be, so {is_tent(squares)}.",
        line.squares,
    )


def line_shadow(position: Position) -> Iterator[Finding]:
    """A square is grass if a tent on it would leave the next line too little room.

    A tent touches three squares of that line. That costs the line one tent if they include two of
    one gap or a square that a full packing needs, and two if the packing needs both outer ones.
    """
    for axis, line, spare, forced in _tight_lines(position, 1):
        along, across = axis.along, axis.across
        if spare:
            middles = forced << along & forced >> along
        else:
            rest = position.possible & line.squares
            middles = rest & (rest << along | rest >> along) | _widened(forced, along)
        middles &= line.squares
        if shadow := (middles << across | middles >> across) & position.possible:
            yield Finding(0, shadow, partial(_why_shadow, position, line))


def _widened(squares: int, step: int) -> int:
    return squares | squares << step | squares >> step


def _why_shadow(position: Position, line: Line, squares: int) -> Reason:
    touched = either(squares, "this square", f"each of {these(squares, 'square')}")
    how = "Wherever it goes, it" if position.to_go(line) == 1 else "However they go in, one of them"
    return Reason(
        f"{capital(line_needs(position, line))}. {how} touches {touched}, "
        f"so {either(squares, 'this square is', 'they are')} grass.",
        line.squares,
    )


def budget(position: Position) -> Iterator[Finding]:
    """There is one tent a tree, so the unclued rows (or columns) share a clue of their own."""
    for axis in axes(position.board):
        unclued = sum(m for m, clue in zip(axis.masks, axis.clues, strict=True) if clue is None)
        share = position.trees.bit_count() - sum(filter(None, axis.clues))
        to_go = share - (position.tents & unclued).bit_count()
        rest = position.possible & unclued
        early, late = packings(rest, axis.along)
        if not 0 <= to_go <= early.bit_count():
            raise Contradiction(partial(_off_budget, position, axis, unclued, early.bit_count()))
        if rest and to_go == 0:
            yield Finding(0, rest, partial(_why_budget, position, axis, unclued))
        elif to_go == early.bit_count() and early & late:
            yield Finding(early & late, 0, partial(_why_budget, position, axis, unclued))


def _shares(position: Position, axis: Axis) -> tuple[int, str, str]:
    """The tents that the clues leave over, the sum that shows it, and the lines that get them."""
    trees, clued = position.trees.bit_count(), sum(filter(None, axis.clues))
    plural = "" if trees == 1 else "s"
    sums = f"the board has {trees} tree{plural} and the {axis.noun} clues add up to {clued}"
    if axis.clues.count(None) == 1:
        return trees - clued, sums, f"{axis.noun} {axis.clues.index(None) + 1}"
    return trees - clued, sums, f"the {axis.noun}s with no clue"


def _why_budget(position: Position, axis: Axis, unclued: int, squares: int) -> Reason:
    share, sums, name = _shares(position, axis)
    pitched = (position.tents & unclued).bit_count()
    if share == 0:
        verdict = f"So {is_grass(squares)}"
    elif share == pitched:
        verdict = f"{'It is' if share == 1 else 'They are'} already there, so {is_grass(squares)}"
    else:
        room = tents_wanted(share - pitched, pitched)
        verdict = f"There is room there for just {room}, so {is_tent(squares)}"
    return Reason(
        f"{capital(sums)}, which leaves {counted(share, 'tent')} for {name}. {verdict}.", unclued
    )


def _off_budget(position: Position, axis: Axis, unclued: int, room: int) -> Reason:
    share, sums, name = _shares(position, axis)
    if share < 0 or not unclued:
        return Reason(f"{sums}, though there is one tent for each tree")
    pitched = (position.tents & unclued).bit_count()
    if pitched > share:
        flaw = f"{number(pitched)} {'stands' if pitched == 1 else 'stand'} there"
    else:
        flaw = f"there is room for {only(pitched + room)}"
    return Reason(f"{name} must hold {counted(share, 'tent')} ({sums}), but {flaw}", unclued)


def line_pair(position: Position) -> Iterator[Finding]:
    """Two neighbouring lines are like one: tents in them must be two steps apart along them.

    So fold the second onto the first. If the fold has no room to spare, each odd gap of it has a
    tent at every other step, and each even gap has one in every block of two steps.
    """
    possible = position.possible
    for axis in axes(position.board):
        _, along, across, masks, clues, _ = axis
        folded = possible | possible >> across
        for index, (one, other) in enumerate(pairwise(clues)):
            if one is None or other is None or not (fold := folded & masks[index]):
                continue
            both = masks[index] | masks[index + 1]
            to_go = one + other - (position.tents & both).bit_count()
            if fold.bit_count() > 2 * to_go:
                continue
            early, late = packings(fold, along)
            if early.bit_count() < to_go:
                raise Contradiction(partial(_pair_short, position, axis, index, early.bit_count()))
            if early.bit_count() > to_go:
                continue
            forced, blocks = early & late, early & late >> along
            between = fold & ~(early | late)
            grass = between | between << across
            tents = 0
            # Where only one of the two lines is possible, the tent is in that line.
            for alone, shift in (fold & ~(possible >> across), 0), (fold & ~possible, across):
                tents |= (forced & alone) << shift
                flat = blocks & alone & alone >> along
                flat = (flat | flat << along) << shift
                grass |= flat << across | flat >> across
            why = partial(_why_pair, position, axis, index)
            if tents:
                yield Finding(tents, 0, partial(why, True), to_go)
            if grass := grass & possible:
                yield Finding(0, grass, partial(why, False), to_go)


def _pair_needs(position: Position, axis: Axis, index: int) -> tuple[str, int]:
    both = axis.masks[index] | axis.masks[index + 1]
    pitched = (position.tents & both).bit_count()
    wanted = tents_wanted(sum(filter(None, axis.clues[index : index + 2])) - pitched, pitched)
    return f"{lines_name(axis.noun, index, index + 2)} need {wanted} between them", both


def _why_pair(position: Position, axis: Axis, index: int, tents: bool, squares: int) -> Reason:
    needs, both = _pair_needs(position, axis, index)
    where = either(squares, "this square", f"any of {these(squares, 'square')}")
    return Reason(
        f"{capital(needs)}, and only just have room, as a 2×2 block holds one tent at most. "
        f"{'Grass' if tents else 'A tent'} on {where} would leave too little room, so "
        + either(squares, *(_TENTS if tents else _GRASS)),
        both,
    )


_TENTS = "it is a tent.", "they are tents."
_GRASS = "it is grass.", "they are grass."


def _pair_short(position: Position, axis: Axis, index: int, room: int) -> Reason:
    needs, both = _pair_needs(position, axis, index)
    return Reason(f"{needs} but have room for {only(room)}", both)
