"""Makes a Java agent of whatever a caller names as one."""

from collections.abc import Callable
from typing import Any, Protocol, TypeAlias, runtime_checkable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from inarow._game import Game, Masks, Observations, Position
from inarow._job import Job
from inarow._jvm import budget_of, java
from inarow._query import Query
from inarow._search import TreeSearch

Policy: TypeAlias = Callable[[Observations, Masks], ArrayLike]


@runtime_checkable
class Chooser(Protocol):
    """An agent that looks at one position, and names a move or an action."""

    def choose(self, position: Position, /) -> str | int: ...


Agent: TypeAlias = str | Policy | Chooser | TreeSearch

_GRADING_BATCH = 4096


def java_agent(game: Game, agent: Agent, seed: int, job: Job, *, grading: bool = False) -> Any:
    """Returns an agent to be used within `job.run`, and then closed."""
    if isinstance(agent, str):
        return java("play.Agents").of(agent, game._java, seed)
    if not (isinstance(agent, TreeSearch | Chooser) or callable(agent)):
        raise TypeError(
            f"An agent is a spec such as 'mcts', a function of observations and masks, an object with the method"
            f" choose(position), or a TreeSearch, not {agent!r}."
        )
    if isinstance(agent, TreeSearch) and agent.game != game:
        raise ValueError(f"This tree search is for {agent.game.name}, not {game.name}.")
    query = Query(game, _GRADING_BATCH if grading else 1)
    return java("internal.python.PolicyAgent")(
        game._layout,
        query.java,
        lambda: job.on_caller(lambda: _answer(agent, query, grading)),
        agent._simulations if isinstance(agent, TreeSearch) else 0,
        seed,
    )


def turn_budget(agent: Agent, default_nodes: int) -> Any:
    """Returns one thread and so many nodes; but `perfect` gets enough to solve, and a spec's own time stands."""
    if isinstance(agent, str):
        return java("internal.arena.agents.AgentLimits").forManyMoves(agent, default_nodes)
    return budget_of(nodes=default_nodes, threads=1)


def _answer(agent: Policy | Chooser | TreeSearch, query: Query, grading: bool) -> bool:
    """Answers the query, and tells whether that shows every move that the agent might choose."""
    output = _output_of(agent, query)
    if output.ndim == 2:
        query.write_probabilities(output)
        return True
    query.write_actions(output)
    if isinstance(agent, TreeSearch):
        return not agent._noise
    # An agent that draws its actions at random would pass for one that has no other choice.
    return grading and np.array_equal(output.copy(), _output_of(agent, query))


def _output_of(agent: Policy | Chooser | TreeSearch, query: Query) -> NDArray[Any]:
    if isinstance(agent, TreeSearch):
        return agent.search(query.positions()).actions
    if isinstance(agent, Chooser):
        return np.array([_action_chosen(agent, position) for position in query.positions()])
    return np.asarray(agent(*query.inputs()))


def _action_chosen(agent: Chooser, position: Position) -> int:
    move = agent.choose(position)
    try:
        played = position.play(move).moves[len(position.moves) :]
    except ValueError as refusal:
        raise ValueError(f"The agent's choice in {position!r}: {refusal}") from None
    if len(played) != 1:
        raise ValueError(f"The agent's choice in {position!r} must be one move, not {move!r}.")
    return position.game.action(played[0])
