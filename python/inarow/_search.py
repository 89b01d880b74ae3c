"""inarow's tree search over a network in Python."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from inarow._game import Game, Masks, Observations, PositionBatch, sequences_of
from inarow._jvm import array_of, calls_java, java, seed_of, whole
from inarow._query import Query
from inarow.results import Search

Network: TypeAlias = Callable[[Observations, Masks], tuple[ArrayLike, ArrayLike]]


class TreeSearch:
    """PUCT, the tree search of AlphaZero. It is also an agent, for `move`, `match` and `grade`.

    `network(observations, masks)` returns the probabilities of the actions, and the values for the side to move from -1
    to 1. One call gets up to `leaves` positions from each tree. More of them make fewer calls and a weaker search, and
    1 is the plain search. `noise` mixes random priors into each root, to explore in self-play.
    """

    @calls_java
    def __init__(
        self,
        game: str | Game,
        network: Network,
        *,
        simulations: int = 200,
        leaves: int = 8,
        noise: bool = False,
        seed: int = 1,
    ) -> None:
        self.game = Game(game)
        self._network = network
        self._simulations = whole("simulations", simulations, 1)
        self._leaves = whole("leaves", leaves, 1)
        self._noise = bool(noise)
        self._seeds = np.random.default_rng(seed_of(seed))

    @calls_java
    def search(self, positions: PositionBatch) -> Search:
        """Searches each of the positions, or of an array of observations, with a new tree."""
        sequences = sequences_of(self.game, positions)
        query = Query(self.game, min(max(1, int(sequences.size())) * self._leaves, 2**31 - 1))
        settings = java("internal.python.BatchSearch$Settings")(self._simulations, self._leaves, self._noise)
        seed = int(self._seeds.integers(2**63))
        batch = java("internal.python.BatchSearch")(self.game._layout, query.java, sequences, settings, seed)
        while batch.advance():
            if len(query) > 0:
                answer = self._network(*query.inputs())
                if not isinstance(answer, tuple | list) or len(answer) != 2:
                    raise ValueError("A network returns a pair: the probabilities and the values.")
                query.write_probabilities(answer[0])
                query.write_values(answer[1])
        return Search(
            actions=array_of(batch.actions, np.int64).copy(),
            policies=array_of(batch.visitShares, np.float32, self.game.num_actions).copy(),
            values=array_of(batch.values, np.float32).copy(),
        )
