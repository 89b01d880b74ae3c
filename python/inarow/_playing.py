"""Asks agents for moves, matches them and grades them."""

from collections.abc import Iterable
from contextlib import closing
from typing import Any

import jpype

from inarow._agents import Agent, java_agent, turn_budget
from inarow._game import Game, Position, PositionBatch, cell_names, optional_position, position_of, sequences_of
from inarow._job import Job
from inarow._jvm import budget_of, calls_java, java, optional, roomy_budget, seed_of, whole, word
from inarow.results import Choice, Grade, Match, Mistakes, SideGrade

_NODES_FOR_A_GRADED_MOVE = 20_000


@calls_java
def move(
    game: str | Game | Position,
    position: str | Position = "",
    *,
    agent: Agent = "engine",
    time: float | None = None,
    nodes: int | None = None,
    threads: int | None = None,
    seed: int = 1,
) -> Choice:
    """Asks an agent for one stone's move. Without `time` or `nodes`, a built-in agent thinks for up to a second."""
    start = position_of(game, position)
    if start.is_over:
        raise ValueError(f"The game is over in {start!r}, so there is no move.")
    budget = budget_of(time, nodes, threads)
    job = Job()
    with closing(java_agent(start.game, agent, seed_of(seed), job)) as player:
        choice = job.run(lambda monitor: player.choose(start._java, budget, monitor))
    cell = optional(choice.move(), str)
    return Choice(
        move=cell,
        action=None if cell is None else start.game.action(cell),
        line=cell_names(choice.line()),
        value=word(choice.value()),
        estimate=optional(choice.estimate(), float),
    )


@calls_java
def match(
    game: str | Game,
    first: Agent,
    second: Agent,
    *,
    games: int = 10,
    opening_plies: int = 0,
    time: float | None = None,
    nodes: int | None = None,
    seed: int = 1,
) -> Match:
    """Plays games between two agents, who take each opening once with either colour.

    An agent is a spec such as "mcts,sims=1000", a policy as for `grade`, an object whose method `choose(position)`
    returns a move, or a `TreeSearch`. `opening_plies` random moves keep agents that draw no lots from repeating one
    game. `time` and `nodes` are for each turn of an agent with a spec.
    """
    game = Game(game)
    seed = seed_of(seed)
    played = java("internal.python.FinalPositions")()
    plan = (
        java("play.Match")
        .of(game._java)
        .withGames(whole("games", games, 1))
        .withRandomOpenings(whole("opening_plies", opening_plies, 0), seed)
        .withBudget(budget_of(time, nodes, threads=1))
        .withListener(played)
    )
    job = Job()
    with (
        closing(java_agent(game, first, seed, job)) as one,
        closing(java_agent(game, second, seed ^ 1, job)) as other,
    ):
        result = job.run(lambda monitor: plan.play(one, other, monitor))
    return _match_of(result, (Position._of(game, end) for end in played.positions))


def _match_of(result: Any, games: Iterable[Position] = ()) -> Match:
    return Match(
        wins=int(result.wins()),
        draws=int(result.draws()),
        losses=int(result.losses()),
        score=float(result.score()),
        elo=float(result.elo()),
        elo_interval=(float(result.eloLow()), float(result.eloHigh())),
        repeats=int(result.repeats()),
        forfeits=[str(sentence) for sentence in result.forfeits()],
        games=list(games),
    )


@calls_java
def grade(
    game: str | Game,
    policy: Agent,
    *,
    positions: PositionBatch | None = None,
    sample: int = 300,
    games: int = 40,
    time: float | None = None,
    nodes: int | None = None,
    memory: int | None = None,
    seed: int = 1,
) -> Grade:
    """Holds a policy, or any other agent, against perfect play.

    `policy(observations, masks)` gets a batch, and returns an action or the probabilities of all actions for each row.
    A small game is enumerated, and the grade is exact. A larger one is graded on a `sample` of positions and in matches
    of so many `games`. With `positions`, only the mistakes in those are counted. `time` is for the whole grade, and
    `nodes` for solving each position.
    """
    game = Game(game)
    seed = seed_of(seed)
    builder = java("grade.Grader").builder(game._java).seed(seed)
    builder.sampleSize(whole("sample", sample, 1, 1_000_000)).games(whole("games", games, 0))
    builder.budget(budget_of(time, nodes, memory=memory, base=roomy_budget()))
    builder.moveBudget(turn_budget(policy, _NODES_FOR_A_GRADED_MOVE))
    if positions is not None:
        position_after = java("internal.bridge.Bridge").positionOf
        chosen = [position_after(game._java, sequence) for sequence in sequences_of(game, positions)]
        builder.positions(jpype.JClass("java.util.ArrayList")(chosen))
    job = Job()
    with closing(java_agent(game, policy, seed, job, grading=True)) as agent:
        result = job.run(lambda monitor: builder.build().grade(agent, monitor))
    side = java("game.Side")
    return Grade(
        exact=bool(result.isExact()),
        exploitable=optional(result.exploitable(), bool),
        mistakes=_mistakes_of(result.mistakes()),
        reachable_mistakes=optional(result.reachableMistakes(), _mistakes_of),
        x=_side_grade_of(game, result.as_(side.X)),
        o=_side_grade_of(game, result.as_(side.O)),
        matches={str(opponent): _match_of(played) for opponent, played in result.matches().items()},
        complete=bool(result.isComplete()),
    )


def _mistakes_of(mistakes: Any) -> Mistakes:
    return Mistakes(
        count=int(mistakes.count()),
        positions=int(mistakes.positions()),
        undecided=int(mistakes.undecided()),
        rate=optional(mistakes.rate(), float),
        expected_rate=optional(mistakes.expectedRate(), float),
    )


def _side_grade_of(game: Game, side: Any) -> SideGrade:
    value = java("solve.Value")
    win, draw, loss = (optional(side.chanceAgainstRandom(end), float) for end in (value.WIN, value.DRAW, value.LOSS))
    return SideGrade(
        value=word(side.value()),
        exploitable=optional(side.exploitable(), bool),
        exploit=optional_position(game, side.exploit()),
        against_random=None if win is None or draw is None or loss is None else (win, draw, loss),
    )
