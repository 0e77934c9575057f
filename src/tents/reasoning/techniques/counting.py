"""Techniques that count trees against the clues of a line, or of a band of lines.

A band's tents belong to all the trees that *must* pitch in it, and to some of those that *may*.
If the clues equal either number, every tree knows whether its tent is inside or outside.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import groupby
from typing import NamedTuple

from tents.grid import bits
from tents.matching import Pairing
from tents.reasoning.position import Axis, Position, axes, beside_two, unpaired
from tents.reasoning.step import Contradiction, Finding, Reason
from tents.reasoning.wording import (
    at,
    capital,
    counted,
    either,
    is_grass,
    is_tent,
    lines_name,
    tents_wanted,
    these,
)

# A tree reaches across two borders, so borders further apart than this never act on it together.
NEAR_BORDERS = 3


class Band(NamedTuple):
    """The lines in range(start, stop) of one axis, all clued."""

    axis: Axis
    start: int
    stop: int

    @property
    def squares(self) -> int:
        return sum(self.axis.masks[self.start : self.stop])

    @property
    def clue(self) -> int:
        return sum(filter(None, self.axis.clues[self.start : self.stop]))


def line_trees(position: Position) -> Iterator[Finding]:
    """Each tree gives a line one tent at most, and some trees must give it one."""
    return _count_lines(position, position.trees, position.tents)


def band(position: Position) -> Iterator[Finding]:
    """The same count over neighbouring lines, leaving out the trees that are used up."""
    trees, tents = unpaired(position)
    yield from _count_lines(position, trees, tents)
    for axis in axes(position.board):
        for lines in _tight_bands(position, axis, trees, tents):
            yield from _count(position, lines, trees, tents)


def _count_lines(position: Position, trees: int, tents: int) -> Iterator[Finding]:
    places, paired = position.possible | tents, position.tents ^ tents
    for axis in axes(position.board):
        _, along, across, masks, clues, _ = axis
        level = trees & (places << along | places >> along)
        before, after = trees & places >> across, trees & places << across
        # Move each tree onto the line that it may use: from either side, or from within.
        may = before << across, after >> across, level
        must = (
            (before & ~(after | level)) << across,
            (after & ~(before | level)) >> across,
            level & ~(before | after),
        )
        for index, (line, clue) in enumerate(zip(masks, clues, strict=True)):
            if clue is not None and line & position.possible:
                wanted = clue - (paired & line).bit_count()
                if not _total(must, line) < wanted < _total(may, line):
                    yield from _count(position, Band(axis, index, index + 1), trees, tents)


def _total(layers: tuple[int, int, int], line: int) -> int:
    first, second, third = layers
    return (first & line).bit_count() + (second & line).bit_count() + (third & line).bit_count()


def _tight_bands(position: Position, axis: Axis, trees: int, tents: int) -> Iterator[Band]:
    """The narrow bands whose count is exact or broken, found in one pass over the borders.

    At each border, take the trees that must (or may) pitch before it, less the tents that the
    clues put before it. The true figure is the same at every border of a stretch of clued lines.
    So if the highest `must` meets the lowest `may`, the bands between those borders are exact.
    """
    _, along, across, masks, clues, _ = axis
    places, paired = position.possible | tents, position.tents ^ tents
    level = places << along | places >> along
    before, after = places >> across, places << across
    # The last and the first line that each tree can use, as a shift from its own line.
    last = (
        (trees & before) << across,
        trees & level & ~before,
        (trees & ~(level | before)) >> across,
    )
    first = (trees & after) >> across, trees & level & ~after, (trees & ~(level | after)) << across
    must, may = [0], [0]
    for line, clue in zip(masks, clues, strict=True):
        wanted = (clue or 0) - (paired & line).bit_count()
        must.append(must[-1] + _total(last, line) - wanted)
        may.append(may[-1] + _total(first, line) - wanted)
    for clued, stretch in groupby(range(len(clues)), lambda line: clues[line] is not None):
        lines = list(stretch)
        borders = range(lines[0], lines[-1] + 2)
        highest, lowest = max(must[b] for b in borders), min(may[b] for b in borders)
        if not clued or highest < lowest:
            continue
        highs = [border for border in borders if must[border] == highest]
        lows = [border for border in borders if may[border] == lowest]
        spans = set()
        for ones, others in (highs, lows), (lows, highs):
            for one in ones:
                if must[one] != may[one] or highest > lowest:
                    spans |= {(min(one, other), max(one, other)) for other in _near(one, others)}
        yield from (Band(axis, start, stop) for start, stop in sorted(spans) if stop - start > 1)


def _near(border: int, others: list[int]) -> list[int]:
    """The borders that are close to `border`, and the next one on each side."""
    below = [other for other in others if other < border - NEAR_BORDERS]
    above = [other for other in others if other > border + NEAR_BORDERS]
    return below[-1:] + [o for o in others if abs(o - border) <= NEAR_BORDERS] + above[:1]


def _count(position: Position, lines: Band, trees: int, tents: int) -> Iterator[Finding]:
    """Count `trees` against a band. They pair with `tents` and the tents still to come."""
    grid, possible, region = position.grid, position.possible, lines.squares
    places = possible | tents
    wanted = lines.clue - ((position.tents ^ tents) & region).bit_count()
    may = trees & grid.beside(places & region)
    must = may & ~grid.beside(places & ~region)
    if must.bit_count() > wanted or may.bit_count() < wanted:
        short = may.bit_count() < wanted
        raise Contradiction(partial(_miscount, position, lines, may if short else must, short))
    if wanted not in (must.bit_count(), may.bit_count()) or must == may:
        return
    all_may = wanted == may.bit_count()
    inside = may if all_may else must
    usable = forced = 0
    for group, side in (inside, places & region), (trees ^ inside, places & ~region):
        usable |= grid.beside(group) & side
        forced |= grid.beside(group & ~beside_two(grid, side)) & side
    why = partial(_why_count, position, lines, inside, all_may)
    if stranded := tents & ~usable:
        raise Contradiction(partial(_stranded, position, lines, inside, all_may, stranded))
    effort = wanted + lines.stop - lines.start
    # Inside and outside the band the last link of the argument differs, so they are told apart.
    for side in region, ~region:
        if pitched := forced & possible & side:
            yield Finding(pitched, 0, partial(why, True), effort)
        if mown := possible & ~usable & side:
            yield Finding(0, mown, partial(why, False), effort)


def _tally(position: Position, lines: Band, counted_trees: int) -> tuple[str, int, Reason]:
    """What a band needs and the trees in its count, both without the pairs already made.

    The Reason links those of the pairs that a player might take to be free, and says why.
    """
    grid, region = position.grid, lines.squares
    trees, tents = unpaired(position)
    counted_trees &= trees
    paired = position.tents ^ tents
    wanted = lines.clue - (paired & region).bit_count()
    name = lines_name(lines.axis.noun, lines.start, lines.stop)
    verb = "needs" if lines.stop - lines.start == 1 else "need"
    if loose := (tents & region).bit_count():
        needs = f"{name} {verb} trees for {counted(wanted, 'tent')} ({loose} of them pitched)"
    else:
        needs = f"{name} {verb} {tents_wanted(wanted, paired & region)}"
    near = region | grid.beside(counted_trees)
    tempting = grid.beside(position.possible & near) | grid.beside(grid.beside(counted_trees))
    pairing = Pairing(grid, position.trees ^ trees, paired)
    pairing.complete(paired)
    links = tuple(
        (tree, tent)
        for tree in bits(pairing.trees & tempting)
        if (tent := pairing.squares_of(tree)) & grid.beside(counted_trees)
        or grid.beside(tree) & position.possible & near
    )
    note = " A linked tree is used up: it can pair with its tent in no other way." if links else ""
    return needs, counted_trees, Reason(note, region | counted_trees, links)


def _claim(inside: int, all_may: bool) -> str:
    trees = these(inside, "tree")
    if all_may:
        return f"only {trees} can pitch there"
    return f"{trees} can pitch nowhere else"


def _why_count(
    position: Position, lines: Band, inside: int, all_may: bool, tents: bool, squares: int
) -> Reason:
    needs, inside, shown = _tally(position, lines, inside)
    it, them = either(inside, "it", "they"), either(inside, "it", "them")
    if all_may and tents:
        verdict = f"So {either(inside, 'it', 'each of them')} must, and {is_tent(squares)}"
    elif all_may:
        verdict = f"So {it} cannot pitch anywhere else, and {is_grass(squares)}"
    elif tents:
        others = position.grid.beside(squares) & position.trees & ~inside
        other = either(others, f"the tree {at(position.grid, others)}", "the other trees")
        verdict = f"So {other} must pitch elsewhere, and {is_tent(squares)}"
        shown = shown._replace(focus=shown.focus | others)
    else:
        verdict = f"So only a square beside {them} can have a tent there, and {is_grass(squares)}"
    return shown._replace(
        text=f"{capital(needs)}, and {_claim(inside, all_may)}. {verdict}.{shown.text}"
    )


def _miscount(position: Position, lines: Band, trees: int, short: bool) -> Reason:
    needs, trees, shown = _tally(position, lines, trees)
    flaw = _claim(trees, short) if trees else "no tree can pitch there"
    return shown._replace(text=f"{needs}, but {flaw}")


def _stranded(position: Position, lines: Band, inside: int, all_may: bool, tents: int) -> Reason:
    needs, inside, shown = _tally(position, lines, inside)
    claim = f" and {_claim(inside, all_may)}" if inside else ""
    text = f"{needs}{claim}, which leaves no tree for the tent {at(position.grid, tents)}"
    return shown._replace(text=text, focus=shown.focus | tents & -tents)
