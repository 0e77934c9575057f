"""A count of trees against a band of lines, and how it is put to a player.

Pairs that are already made are left out of both sides, which keeps the numbers small.
"""

from __future__ import annotations

from typing import NamedTuple

from tents.grid import bits
from tents.matching import Pairing
from tents.reasoning.position import Axis, Position, beside_two, unpaired
from tents.reasoning.step import Reason
from tents.reasoning.wording import (
    at,
    capital,
    counted,
    either,
    is_grass,
    lines_name,
    number,
    tents_wanted,
    these,
)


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


class Count(NamedTuple):
    """A band whose tents belong to just the trees `inside`: all that may, or all that must."""

    band: Band
    inside: int
    all_may: bool


def why_tent(position: Position, count: Count, cornered: int, squares: int) -> Reason:
    grid = position.grid
    owners = cornered & grid.beside(squares)
    owners &= count.inside if count.all_may else ~count.inside
    needs, claim, shown = _tally(position, count, grid.beside(owners))
    owner = either(squares, f"the tree {at(grid, owners)}", "other trees")
    if not count.all_may:
        goes = either(squares, "its tent goes", "their tents go")
        verdict = f"That leaves no room for {owner}, so {goes} on {these(squares, 'square')}"
    elif (shown.focus & count.inside).bit_count() == 1:
        verdict = "So its tent goes there, on this square"
    elif squares.bit_count() == 1:
        verdict = f"So each has its tent there, and for {owner} that means this square"
    else:
        verdict = f"So each has its tent there, which makes {these(squares, 'square')} tents"
    text = f"{capital(needs)}, and {claim}. {verdict}.{shown.text}"
    return Reason(text, shown.focus | owners, shown.links)


def why_grass(position: Position, count: Count, squares: int) -> Reason:
    needs, claim, shown = _tally(position, count, squares)
    if count.all_may:
        trees = shown.focus & count.inside
        verdict = (
            f"So {either(trees, 'its tent goes', 'their tents go')} there, and no tree is left "
            f"for {these(squares, 'square')}: {either(squares, 'it is', 'they are')} grass"
        )
    else:
        verdict = f"That leaves no room for another tree's tent, so {is_grass(squares)}"
    return shown._replace(text=f"{capital(needs)}, and {claim}. {verdict}.{shown.text}")


def miscount(position: Position, count: Count) -> Reason:
    needs, claim, shown = _tally(position, count, 0)
    return shown._replace(text=f"{needs}, but {claim}")


def stranded(position: Position, count: Count, tent: int) -> Reason:
    if not tent & unpaired(position)[1]:  # Its pair is left out, so the count itself is off.
        return miscount(position, count)
    needs, claim, shown = _tally(position, count, tent)
    text = f"{needs} and {claim}, which leaves no tree for the tent {at(position.grid, tent)}"
    return Reason(text, shown.focus | tent, shown.links)


def _tally(position: Position, count: Count, squares: int) -> tuple[str, str, Reason]:
    """What the band needs, what its trees can do, and the evidence for settling `squares`."""
    (axis, start, stop), region = count.band, count.band.squares
    trees, tents = unpaired(position)
    inside = count.inside & trees
    pitched, loose = (position.tents & region).bit_count(), (tents & region).bit_count()
    to_go = count.band.clue - pitched
    s, has, it = ("s", "has", "it") if stop - start == 1 else ("", "have", "them")
    name = lines_name(axis.noun, start, stop)
    if loose:
        needs = f"{name} {has} {counted(loose, 'tent')} with no known tree"
        needs += f" and need{s} {number(to_go)} more"
    else:
        needs = f"{name} need{s} {tents_wanted(to_go, pitched)}"
    if not inside:
        claim = f"no tree can reach {it}" if count.all_may else "no other tree can use it"
    elif count.all_may:
        claim = f"only {these(inside, 'tree')} can reach {it}"
    else:
        own = either(inside, "its tent", "their tents")
        claim = f"{these(inside, 'tree')} can only have {own} there"
    # Link the pairs that a player might take to be free for the squares that the count speaks of.
    tempting = squares | position.grid.beside(inside) & position.tents
    if count.all_may:
        tempting |= position.possible & region
    links = _links(position, position.trees ^ trees, position.tents ^ tents, tempting)
    return needs, claim, links._replace(focus=region & ~position.trees | inside)


def _links(position: Position, trees: int, tents: int, squares: int) -> Reason:
    """The made pairs that take a tent among `squares`, or a tree beside an open one, and why."""
    grid = position.grid
    pairing = Pairing(grid, trees, tents)
    pairing.complete(tents)
    shown = squares & tents | pairing.squares_of(grid.beside(squares & position.possible))
    if not shown:
        return Reason("")
    used = either(shown, "The linked tree is used up", "The linked trees are used up")
    if shown & beside_two(grid, position.trees):
        cause = "no other pairing would give every tree and tent a partner"
    else:
        cause = either(shown, "its tent has no other tree", "their tents have no other trees")
    return Reason(f" {used}: {cause}.", 0, tuple((pairing.trees_of(t), t) for t in bits(shown)))
