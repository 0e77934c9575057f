"""Solve and prove unique, from plain lists to the status, beside Gluecard and CP-SAT."""

import sys
from collections.abc import Callable, Sequence, Set
from statistics import median
from time import process_time

import tents
from bench import peers
from bench.figures import Board, Figure, boards
from tents.grid import BitPuzzle
from tents.solver import search

Solutions = Sequence[Set[peers.Square]]
Solver = Callable[[Board], Solutions]

REAL_SETS = ("janko", "tatham")
HARD_SETS = ("puzzlink", "sparse", "course", "large")
REPEATS = 5


def puzzle_of(board: Board) -> tents.Puzzle:
    return tents.Puzzle(
        board["rows"], board["cols"], board["trees"], board["row_clues"], board["col_clues"]
    )


def ours(board: Board) -> Solutions:
    return tents.solve(puzzle_of(board)).solutions


def ours_without_pysat(board: Board) -> Solutions:
    bit_puzzle = BitPuzzle.of(puzzle_of(board))
    found = search(bit_puzzle)
    return [set(bit_puzzle.grid.squares(tents)) for tents in found.solutions if found.complete]


def verify(solver: Solver, board: Board) -> None:
    found = solver(board)
    right = peers.STATUS_BY_COUNT[len(found)] == board["status"]
    right &= all(tents.check(puzzle_of(board), solution).solved for solution in found)
    if "answer" in board and board["status"] == "unique":
        right &= list(found) == [{(row, col) for row, col in board["answer"]}]
    if not right:
        sys.exit(f"{solver.__name__} is wrong on {board['id']}")


def seconds(solver: Solver, board: Board) -> float:
    start = process_time()
    solver(board)
    return process_time() - start


def best_times(solvers: list[Solver], board_set: list[Board], repeats: int) -> list[list[float]]:
    """Each solver's best time on each board. They take turns, so all meet the same noise."""
    for board in board_set:
        for solver in solvers:
            verify(solver, board)
    passes = [
        [[seconds(solver, board) for board in board_set] for solver in solvers]
        for _ in range(repeats)
    ]
    return [list(map(min, zip(*runs, strict=True))) for runs in zip(*passes, strict=True)]


def real_set(name: str) -> list[Figure]:
    mine, gluecard = best_times([ours, peers.gluecard_solutions], boards(name), REPEATS)
    (cp_sat,) = best_times([peers.cp_sat_solutions], boards(name), 1)
    figures = [Figure(f"{name}: median solve", median(mine) * 1e6, "µs")]
    for peer, times, target in ("Gluecard", gluecard, 3), ("CP-SAT", cp_sat, 10):
        figures += [
            Figure(f"{name}: speed over {peer}, median", median(times) / median(mine), "×", target),
            Figure(f"{name}: speed over {peer}, total", sum(times) / sum(mine), "×", target),
        ]
    return figures


def hard_set(name: str) -> list[Figure]:
    mine, gluecard = best_times([ours, peers.gluecard_solutions], boards(name), REPEATS)
    worst = max(one / other for one, other in zip(mine, gluecard, strict=True))
    return [
        Figure(f"{name}: speed over Gluecard, total", sum(gluecard) / sum(mine), at_least=1),
        Figure(f"{name}: time over Gluecard's, worst board", worst, at_most=3),
    ]


def measure() -> list[Figure]:
    figures = [figure for name in REAL_SETS for figure in real_set(name)]
    figures += [figure for name in HARD_SETS for figure in hard_set(name)]
    everything = [board for name in (*REAL_SETS, *HARD_SETS, "traps") for board in boards(name)]
    (plain,) = best_times([ours_without_pysat], everything, 1)
    return [*figures, Figure("without PySAT: slowest of all sets", max(plain) * 1e3, "ms")]
