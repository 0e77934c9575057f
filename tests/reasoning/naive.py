"""Techniques written slowly, on sets, straight from their definitions. No engine code is used."""

from itertools import combinations

from tests.brute_force import sides, touch


class View:
    """A part-played board. Each technique's method gives the (tents, grass) that it can see."""

    def __init__(self, puzzle, tents=(), grass=()):
        self.puzzle, self.tents = puzzle, set(tents)
        everywhere = {(row, col) for row in range(puzzle.rows) for col in range(puzzle.cols)}
        self.open = everywhere - puzzle.trees - self.tents - set(grass)
        self.trees_by = {square: set() for square in everywhere}
        for tree in puzzle.trees:
            for side in sides(puzzle, tree):
                self.trees_by[side].add(tree)
        self.touching = {s for s in self.open if any(touch(s, tent) for tent in self.tents)}
        self.possible = {square for square in self.open - self.touching if self.trees_by[square]}
        self.lines = [
            (line := {s for s in everywhere if s[axis] == index}, clue - len(line & self.tents))
            for axis, clues in enumerate((puzzle.row_clues, puzzle.col_clues))
            for index, clue in enumerate(clues)
            if clue is not None
        ]

    def places(self, tree):
        return {s for s in sides(self.puzzle, tree) if s in self.possible or s in self.tents}

    def fillings(self, line, to_go):
        ways = map(set, combinations(line & self.possible, to_go))
        return [way for way in ways if not any(touch(*two) for two in combinations(way, 2))]

    def no_tree(self):
        return set(), {square for square in self.open if not self.trees_by[square]}

    def line_full(self):
        return set(), {s for line, to_go in self.lines if to_go == 0 for s in line & self.open}

    def beside_tent(self):
        return set(), self.touching

    def line_exact(self):
        rests = [(line & self.possible, to_go) for line, to_go in self.lines]
        return {square for rest, to_go in rests if len(rest) == to_go for square in rest}, set()

    def tree_single(self):
        places = map(self.places, self.puzzle.trees)
        return {s for some in places if len(some) == 1 for s in some - self.tents}, set()

    def line_gap(self):
        return {s for line in self.lines for s in set.intersection(*self.fillings(*line))}, set()

    def line_shadow(self):
        return set(), {
            square
            for line, to_go in self.lines
            for ways in [self.fillings(line, to_go)]
            for square in self.possible - line
            if all(any(touch(square, tent) for tent in way) for way in ways)
        }

    def tree_shadow(self):
        return set(), {
            square
            for places in map(self.places, self.puzzle.trees)
            for square in self.possible - places
            if all(touch(square, place) for place in places)
        }

    def tree_served(self):
        used = [self.trees_by[tent] for tent in self.tents if len(self.trees_by[tent]) == 1]
        return set(), {square for square in self.possible if self.trees_by[square] in used}


BASIC = ("no-tree", "line-full", "beside-tent", "line-exact", "tree-single")
DEFINED = (*BASIC, "line-gap", "line-shadow", "tree-shadow", "tree-served")


def seen_by(technique, view):
    return getattr(view, technique.replace("-", "_"))()


def five_reasons_finish(puzzle):
    tents, grass = set(), set()
    while (view := View(puzzle, tents, grass)).open:
        moves = [seen_by(technique, view) for technique in BASIC]
        if not any(pitched or mown for pitched, mown in moves):
            return False
        for pitched, mown in moves:
            tents |= pitched
            grass |= mown
    return True
