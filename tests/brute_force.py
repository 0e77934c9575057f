"""The rules by exhaustion. It shares no code with the engine, which is tested against it."""


def sides(puzzle, square):
    row, col = square
    around = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
    inside = [(r, c) for r, c in around if 0 <= r < puzzle.rows and 0 <= c < puzzle.cols]
    return [side for side in inside if side not in puzzle.trees]


def touch(one, other):
    return abs(one[0] - other[0]) <= 1 and abs(one[1] - other[1]) <= 1


def placements(puzzle, grass=(), clash=lambda one, other: one == other):
    """Every set of squares that gives each tree one of its own, with no two that clash."""
    found = {frozenset()}
    for tree in sorted(puzzle.trees):
        found = {
            taken | {side}
            for taken in found
            for side in sides(puzzle, tree)
            if side not in grass and not any(clash(side, other) for other in taken)
        }
    return found


def meets_clues(puzzle, tents):
    return all(
        clue is None or clue == sum(tent[axis] == line for tent in tents)
        for axis, clues in enumerate((puzzle.row_clues, puzzle.col_clues))
        for line, clue in enumerate(clues)
    )


def solutions(puzzle, tents=(), grass=()):
    """Every solution that has these tents and avoids this grass."""
    spaced = placements(puzzle, grass, touch)
    return {found for found in spaced if found >= set(tents) and meets_clues(puzzle, found)}
