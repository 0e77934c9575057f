"""A step's focus and links are enough to check it, and its words agree with them."""

import re
from functools import cache
from itertools import combinations

import pytest

import tents
from tents.reasoning import RANKS
from tents.reasoning.wording import number
from tests import brute_force
from tests.boards import picture
from tests.reasoning.gallery import GALLERY, hint_in
from tests.reasoning.naive import View
from tests.reasoning.positions import replayed, solvable_boards, unique_boards

COUNTS = ("line-trees", "line-claim", "band")
OF_LINES = ("line-full", "line-exact", "line-gap", "line-shadow", "line-pair", *COUNTS)

# A chain here fills two rows. It must say so plainly, and not count them as a band.
FULL_BAND = """
      ? ? ? ? ? ?
    1 . . T . T .
    ? T . . . . .
    ? . . . . . T
    ? . . T . . .
    ? . . . . . T
    1 T . . . . .
    0 . . . . . T
    ? T . . . T .
"""


@cache
def walked():
    """(step, puzzle, tents, grass) for every step of many explanations, and of the gallery."""
    puzzles = [
        picture(FULL_BAND)[0],
        *unique_boards(120, (5, 8), 1),
        *(p for p, _ in solvable_boards(400, (4, 7), 2)),
    ]
    steps = [
        (step, puzzle, *marks)
        for puzzle in puzzles
        for step, *marks in replayed(tents.explain(puzzle).steps)
    ]
    for text in GALLERY.values():
        puzzle, marks = picture(text)
        steps.append((hint_in(text), puzzle, marks.tents, marks.grass))
    return steps


def steps_of(technique, most=60):
    chosen = [entry for entry in walked() if entry[0].technique == technique]
    assert chosen
    return [(step, View(*position)) for step, *position in chosen[-most:]]


def with_links_of_chains():
    for step, puzzle, pitched, mown in walked():
        yield step, puzzle, pitched
        for link, before, _ in replayed(step.chain, pitched, mown):
            yield link, puzzle, before


@pytest.mark.parametrize("technique", OF_LINES)
def test_the_clues_of_the_lines_in_focus_are_the_only_ones_needed(technique):
    for step, view in steps_of(technique, 12):
        puzzle, lit = view.puzzle, view.puzzle.trees.union(step.focus)
        rows, cols = range(puzzle.rows), range(puzzle.cols)
        row_clues = [
            puzzle.row_clues[r] if all((r, c) in lit for c in cols) else None for r in rows
        ]
        col_clues = [
            puzzle.col_clues[c] if all((r, c) in lit for r in rows) else None for c in cols
        ]
        fewer = tents.Puzzle(puzzle.rows, puzzle.cols, puzzle.trees, row_clues, col_clues)
        mown = view.trees_by.keys() - view.open - view.tents - puzzle.trees
        for square in step.tents:
            assert tents.solve(fewer, tents=view.tents, grass=mown | {square}).status == "none"
        for square in step.grass:
            assert tents.solve(fewer, tents=view.tents | {square}, grass=mown).status == "none"


def test_a_step_about_one_tree_or_tent_shows_it():
    for step, view in steps_of("beside-tent"):
        (tent,) = step.focus
        assert tent in view.tents and all(brute_force.touch(tent, s) for s in step.grass)
    for step, view in steps_of("tree-single"):
        (tree,) = step.focus
        assert view.places(tree) == set(step.tents)
    for step, view in steps_of("tree-shadow"):
        (tree,) = view.puzzle.trees.intersection(step.focus)
        assert set(step.focus) == {tree} | view.places(tree)
        assert all(brute_force.touch(place, *step.grass) for place in view.places(tree))
    for step, view in steps_of("tree-served"):
        ((tree, tent),) = step.links
        assert set(step.focus) == {tree, tent} and tent in view.tents
        assert view.trees_by[tent] == view.trees_by[step.grass[0]] == {tree}


def is_smallest_tight_set(members, neighbours, proves):
    def tight(group):
        reached = set().union(*map(neighbours, group))
        return len(reached) == len(group) and proves(reached)

    smaller = (group for size in range(1, len(members)) for group in combinations(members, size))
    return len(members) >= 2 and tight(members) and not any(map(tight, smaller))


def test_hall_tent_shows_a_smallest_set_of_two_or_more_trees_and_all_their_places():
    for step, view in steps_of("hall-tent"):
        trees = view.puzzle.trees.intersection(step.focus)
        assert is_smallest_tight_set(trees, view.places, set(step.tents).issubset)
        assert set(step.focus) == trees.union(*map(view.places, trees))
        assert step.text.startswith(f"These {number(len(trees))} trees")


def test_hall_grass_shows_a_smallest_set_of_two_or_more_tents_and_all_their_trees():
    for step, view in steps_of("hall-grass"):
        pitched = view.tents.intersection(step.focus)
        (square,) = step.grass
        assert is_smallest_tight_set(pitched, view.trees_by.get, view.trees_by[square].issubset)
        assert set(step.focus) == pitched.union(*map(view.trees_by.get, pitched))
        assert step.text.startswith(f"These {number(len(pitched))} tents")


def test_a_count_speaks_of_as_many_trees_as_tents_and_shows_them():
    checked = 0
    for step, puzzle, _ in with_links_of_chains():
        if step.technique in COUNTS:
            wanted = re.search(r"(\w+) (more )?tents?\b", step.text)[1]
            several = re.search(r"these (\w+) trees", step.text)
            named = {
                (int(r) - 1, int(c) - 1)
                for r, c in re.findall(r"tree at row (\d+), column (\d+)", step.text)
            }
            shown = puzzle.trees.intersection(step.focus)
            assert wanted == (several[1] if several else "one"), step.text
            assert named <= shown
            assert wanted in (number(len(shown)), number(len(shown) - len(step.tents)))
            assert ("linked" in step.text) == bool(step.links)
            checked += 1
    assert checked > 40


def test_links_join_a_tree_to_a_tent_beside_it_one_to_one():
    for step, puzzle, pitched in with_links_of_chains():
        for tree, tent in step.links:
            assert tree in puzzle.trees and tent in brute_force.sides(puzzle, tree)
            assert tent in pitched or tent in step.tents
        assert len({end for link in step.links for end in link}) == 2 * len(step.links)


def test_every_step_is_a_sentence_with_evidence_and_one_kind_of_mark():
    for step, _, _ in with_links_of_chains():
        assert re.fullmatch(r"[A-Z][^_{}\[\]]+\.", step.text) and "  " not in step.text
        assert not re.search(
            r"\b(one|(?<!and )1) (more )?(tents|trees|squares)|these one", step.text
        )
        if step.technique in RANKS:
            assert step.focus and bool(step.tents) != bool(step.grass)
