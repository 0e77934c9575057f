"""The solvers that Tents is measured against: plain lists in, the status out.

Both models have a variable for each square beside a tree, and one for each link of a tree to such a
square. A second solution must differ in its tents, not merely in its links.
"""

from itertools import combinations

from pysat.solvers import Gluecard4

from bench.figures import Board

Square = tuple[int, int]
STATUS_BY_COUNT = ("none", "unique", "multiple")


def sides_of_trees(board: Board) -> list[list[Square]]:
    rows, cols = board["rows"], board["cols"]
    trees = {(row, col) for row, col in board["trees"]}
    return [
        [
            (r, c)
            for r, c in ((row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col))
            if 0 <= r < rows and 0 <= c < cols and (r, c) not in trees
        ]
        for row, col in board["trees"]
    ]


def clued_lines(board: Board, tent: dict[Square, int]) -> list[tuple[list[int], int]]:
    rows = board["rows"]
    lines: list[list[int]] = [[] for _ in range(rows + board["cols"])]
    for (row, col), variable in tent.items():
        lines[row].append(variable)
        lines[rows + col].append(variable)
    clues = board["row_clues"] + board["col_clues"]
    return [(line, clue) for line, clue in zip(lines, clues, strict=True) if clue is not None]


def gluecard_solutions(board: Board) -> list[set[Square]]:
    """Up to two solutions, from Gluecard with its native cardinality constraints."""
    tent: dict[Square, int] = {}
    suitors: dict[int, list[int]] = {}
    clauses = []
    top = 0
    for sides in sides_of_trees(board):
        links = []
        for square in sides:
            if square not in tent:
                tent[square] = top = top + 1
                suitors[top] = []
            top += 1
            links.append(top)
            suitors[tent[square]].append(top)
            clauses.append([-top, tent[square]])
        if not links:
            return []
        clauses.append(links)
        clauses += ([-one, -other] for one, other in combinations(links, 2))
    for (row, col), variable in tent.items():
        clauses.append([-variable, *suitors[variable]])
        clauses += ([-one, -other] for one, other in combinations(suitors[variable], 2))
        for near in (row, col + 1), (row + 1, col - 1), (row + 1, col), (row + 1, col + 1):
            if near in tent:
                clauses.append([-variable, -tent[near]])
    solutions: list[set[Square]] = []
    with Gluecard4(bootstrap_with=clauses) as solver:
        for line, clue in clued_lines(board, tent):
            if clue > len(line):
                return []
            solver.add_atmost(line, clue)
            solver.add_atmost([-variable for variable in line], len(line) - clue)
        while len(solutions) < 2 and solver.solve():
            model = solver.get_model()
            solutions.append({square for square, v in tent.items() if model[v - 1] > 0})
            solver.add_clause([-tent[square] for square in solutions[-1]])
    return solutions


def cp_sat_solutions(board: Board) -> list[set[Square]]:
    """Up to two solutions, from OR-Tools CP-SAT on one worker."""
    from ortools.sat.python import cp_model

    model = cp_model.CpModel()
    suitors: dict[Square, list[cp_model.IntVar]] = {}
    for sides in sides_of_trees(board):
        links = [model.new_bool_var("") for _ in sides]
        model.add_exactly_one(links)
        for square, link in zip(sides, links, strict=True):
            suitors.setdefault(square, []).append(link)
    tent = {square: model.new_bool_var("") for square in suitors}
    for square, links in suitors.items():
        model.add_exactly_one([~tent[square], *links])
    for row in range(max(1, board["rows"] - 1)):
        for col in range(max(1, board["cols"] - 1)):
            block = (row, col), (row, col + 1), (row + 1, col), (row + 1, col + 1)
            if len(crowd := [tent[square] for square in block if square in tent]) > 1:
                model.add_at_most_one(crowd)
    variables = list(tent.values())
    for line, clue in clued_lines(board, {square: n for n, square in enumerate(tent)}):
        model.add(cp_model.LinearExpr.sum([variables[n] for n in line]) == clue)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solutions: list[set[Square]] = []
    while len(solutions) < 2 and solver.solve(model) in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        solutions.append({square for square in tent if solver.boolean_value(tent[square])})
        model.add_bool_or([~tent[square] for square in solutions[-1]])
    return solutions


def gluecard(board: Board) -> str:
    return STATUS_BY_COUNT[len(gluecard_solutions(board))]
