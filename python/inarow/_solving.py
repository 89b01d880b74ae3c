"""The exact solver, for one position and for a batch."""

import functools
from typing import Any

import jpype
import numpy as np
from numpy.typing import NDArray

from inarow._game import Game, Position, PositionBatch, cell_names, position_of, sequences_of
from inarow._job import Job
from inarow._jvm import array_of, budget_of, calls_java, java, optional, word
from inarow.results import Evaluation, Solution


@calls_java
def solve(
    game: str | Game | Position,
    position: str | Position = "",
    *,
    distance: bool = False,
    each: bool = False,
    line: bool = False,
    time: float | None = None,
    nodes: int | None = None,
    threads: int | None = None,
    memory: int | None = None,
) -> Solution:
    """Finds a position's value under perfect play, and a best move.

    `distance` adds how long the game lasts, `each` the value of every move, and `line` best play to the end. If the
    seconds of `time` or the `nodes` run out, the value may be "unknown". `memory` is the table's size in bytes.
    """
    start = position_of(game, position)
    detail = java("solve.Detail")
    asked = [(detail.DISTANCE, distance), (detail.EACH_MOVE, each), (detail.LINE, line)]
    details = jpype.JClass("java.util.HashSet")([kind for kind, wanted in asked if wanted])
    limits = budget_of(time, nodes)
    solution = Job().run(
        lambda monitor: _solver(start.game, threads, memory).solve(start._java, details, limits, monitor)
    )
    return Solution(
        **_fields_of(solution),
        best_move=optional(solution.bestMove(), str),
        moves={str(move): Evaluation(**_fields_of(after)) for move, after in solution.evaluations().items()},
        line=cell_names(solution.line()),
        nodes=int(solution.nodes()),
    )


def _fields_of(evaluation: Any) -> dict[str, Any]:
    return {
        "value": word(evaluation.value()),
        "plies": optional(evaluation.plies(), int),
        "score": optional(evaluation.score(), int),
        "complete": bool(evaluation.isComplete()),
    }


@calls_java
def move_values(
    game: str | Game,
    positions: PositionBatch,
    *,
    time: float | None = None,
    nodes: int | None = None,
    threads: int | None = None,
    memory: int | None = None,
) -> NDArray[np.float32]:
    """Finds the exact value of every action, for positions or an array of observations, on all cores.

    Returns a row for each position: 1 where the action wins for the side that takes it, 0 where it draws and -1 where
    it loses. NaN stands for an action that is not legal, or that the `time` or `nodes` for one position did not decide.
    `memory` is for each thread.
    """
    game = Game(game)
    rows = solve_batch(game, sequences_of(game, positions), True, budget_of(time, nodes), threads, memory)
    return np.ascontiguousarray(rows[:, 1:])


def solve_batch(
    game: Game, sequences: Any, each_move: bool, limits: Any, threads: int | None, memory: int | None
) -> NDArray[np.float32]:
    """Returns a row for each position: its value, and if `each_move` then those of its actions."""
    buffer = Job().run(
        lambda monitor: _batch_solver(game, threads, memory).solve(sequences, each_move, limits, monitor)
    )
    return array_of(buffer, np.float32, 1 + game.num_actions if each_move else 1)


# A solver's table makes related positions cheaper, so the latest are kept.
@functools.lru_cache(maxsize=2)
def _solver(game: Game, threads: int | None, memory: int | None) -> Any:
    return java("solve.Solver").builder(game._java).budget(budget_of(threads=threads, memory=memory)).build()


@functools.lru_cache(maxsize=1)
def _batch_solver(game: Game, threads: int | None, memory: int | None) -> Any:
    return java("internal.python.BatchSolver")(game._layout, budget_of(threads=threads, memory=memory))
