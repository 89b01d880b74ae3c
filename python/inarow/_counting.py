"""Questions about all the positions of a game: logic, counts and data sets."""

import warnings
from typing import Any, Literal

import numpy as np

from inarow._game import Game, Position, PositionList, position_of
from inarow._job import Job
from inarow._jvm import budget_of, calls_java, java, optional, roomy_budget, seed_of, whole
from inarow._solving import solve_batch
from inarow.results import Answer, Census, Dataset, Reason, Tally


@calls_java
def ask(
    game: str | Game | Position,
    statement: str,
    position: str | Position = "",
    *,
    count: bool = False,
    time: float | None = None,
    nodes: int | None = None,
    memory: int | None = None,
) -> Answer:
    """Evaluates a statement of logic with the position as P. `count` also counts the positions at which it holds."""
    start = position_of(game, position)
    usual = budget_of(memory=min(768 << 20, int(roomy_budget().memory())))
    budget = budget_of(time, nodes, memory=memory, base=usual)
    checker = java("logic.ModelChecker").of(start.game._java).withBudget(budget)
    evaluate = checker.count if count else checker.ask
    parse = java("logic.Statement").parse
    answer = Job().run(lambda monitor: evaluate(parse(statement, budget, monitor), start._java, monitor))
    return Answer(
        holds=optional(answer.holds(), bool),
        reasons=_reasons_of(start.game, answer.reasons()),
        count=optional(answer.count(), int),
        complete=bool(answer.isComplete()),
    )


def _reasons_of(game: Game, reasons: Any) -> list[Reason]:
    return [
        Reason(
            variable=str(reason.variable()),
            value=optional(reason.value(), str),
            position=Position._of(game, reason.position()),
            then=_reasons_of(game, reason.then()),
            cut=bool(reason.isCut()),
        )
        for reason in reasons
    ]


@calls_java
def census(
    game: str | Game,
    *,
    max_ply: int | None = None,
    time: float | None = None,
    threads: int | None = None,
    memory: int | None = None,
) -> Census:
    """Counts a game's positions and games, ply by ply. If the time or the memory runs out, it is not complete."""
    builder = java("census.Census").builder(Game(game)._java)
    builder.budget(budget_of(time, None, threads, memory, roomy_budget()))
    if max_ply is not None:
        builder.maxPly(whole("max_ply", max_ply, 0))
    counted = Job().run(builder.count)
    return Census(
        **_fields_of(counted.total()),
        by_ply=[Tally(**_fields_of(ply)) for ply in counted.byPly()],
        complete=bool(counted.isComplete()),
    )


def _fields_of(tally: Any) -> dict[str, Any]:
    status = java("game.Status")
    return {
        "positions": int(tally.positions()),
        "distinct": optional(tally.distinct(), int),
        "x_wins": int(tally.only(status.X_WINS).positions()),
        "o_wins": int(tally.only(status.O_WINS).positions()),
        "draws": int(tally.only(status.DRAW).positions()),
        "games": int(str(tally.finished().games())),
    }


@calls_java
def dataset(
    game: str | Game,
    *,
    ply: int | None = None,
    final: bool = False,
    no_threats: bool = False,
    distinct: bool = False,
    sample: int | None = None,
    seed: int = 1,
    label: Literal["moves", "value", "none"] = "moves",
    nodes: int | None = None,
    threads: int | None = None,
    memory: int | None = None,
) -> Dataset:
    """Lists a game's positions as arrays, with their exact values: all of them, unless narrowed.

    `ply` keeps those of so many moves, `final` the finished ones, `no_threats` those where nobody can make a line at
    once, and `distinct` one of each up to symmetry. `sample` draws so many, and warns if it cannot do so uniformly.
    `label` says what is solved: each position and its "moves", only its "value", or "none". `nodes` limits the search
    of each position, and `memory` the listing.
    """
    game = Game(game)
    if label not in ("moves", "value", "none"):
        raise ValueError(f"label must be 'moves', 'value' or 'none', not {label!r}.")
    limits = budget_of(nodes=nodes)
    selection = java("census.Dataset").builder(game._java).seed(seed_of(seed))
    selection.finalOnly(final).noThreats(no_threats).distinct(distinct)
    if ply is not None:
        selection.ply(whole("ply", ply, 0))
    if sample is not None:
        selection.sample(whole("sample", sample, 1))
    budget = budget_of(threads=threads, memory=memory, base=roomy_budget())
    listed = Job().run(lambda monitor: java("internal.python.DatasetPositions").of(selection, budget, monitor))
    for notice in listed.notices():
        warnings.warn(str(notice), stacklevel=3)
    positions = PositionList(game, listed.positions())
    observations, masks = game.observe(positions)
    values = np.full(len(positions), np.nan, np.float32)
    move_values = np.full(masks.shape, np.nan, np.float32)
    if label != "none":
        solved = solve_batch(game, listed.positions(), label == "moves", limits, threads, None)
        values[:] = solved[:, 0]
        if label == "moves":
            move_values[:] = solved[:, 1:]
    return Dataset(positions=positions, observations=observations, masks=masks, values=values, move_values=move_values)
