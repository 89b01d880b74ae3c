"""Many games in one call."""

import functools
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from inarow._game import Game, Masks, Observations, Position, PositionList, arrays_of, check_observations
from inarow._jvm import array_of, calls_java, java, seed_of, whole


class VectorEnv:
    """Games that step together, in each of which both sides act in turn. For one thread.

    A game that ends starts again within the same step, with from 0 to `opening_plies` random moves. The seed decides
    those, `random_actions` and `augment`. Every array that it returns is the caller's own.
    """

    @calls_java
    def __init__(self, game: str | Game, num_envs: int, *, opening_plies: int = 0, seed: int = 1) -> None:
        self.game = Game(game)
        self.num_envs = whole("num_envs", num_envs, 1, 2**28)
        self._java: Any = java("internal.python.GameVector")(
            self.game._layout, self.num_envs, whole("opening_plies", opening_plies, 0), seed_of(seed)
        )
        self._random = np.random.default_rng(seed)
        self._observations, self._masks = arrays_of(self.game, self._java.batch)
        self._actions = array_of(self._java.actions, np.int64)
        self._rewards = array_of(self._java.rewards, np.float32)
        self._ended = array_of(self._java.ended, np.bool_)
        self._sides = array_of(self._java.sides, np.int8)

    @calls_java
    def reset(self, *, seed: int | None = None) -> tuple[Observations, Masks]:
        """Starts every game again, and returns the observations and the masks of legal actions."""
        if seed is not None:
            self._java.seed(seed_of(seed))
            self._random = np.random.default_rng(seed)
        self._java.reset()
        return self._observations.copy(), self._masks.copy()

    @calls_java
    def step(self, actions: ArrayLike) -> tuple[Observations, Masks, NDArray[np.float32], NDArray[np.bool_]]:
        """Plays an action in each game, and returns the observations, masks, rewards and which games ended.

        A reward is for the side that acted: 1 if it has won, -1 if it has lost, and else 0. An observation is for the
        side that acts next, in the new game if the old one ended. After an illegal action, no game has changed.
        """
        given = np.asarray(actions)
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            raise ValueError(
                f"The actions must be integers of shape {(self.num_envs,)}, not {given.dtype} of shape {given.shape}."
            )
        self._actions[:] = given
        self._java.step()
        return self._observations.copy(), self._masks.copy(), self._rewards.copy(), self._ended.copy()

    @property
    def to_move(self) -> NDArray[np.int8]:
        """For each game, 0 if X is to move and 1 if O is. In Connect6 a side acts twice in a row."""
        return self._sides.copy()

    @calls_java
    def random_actions(self) -> NDArray[np.int64]:
        """Draws a legal action for each game."""
        self._java.drawActions()
        return self._actions.copy()

    @calls_java
    def positions(self) -> Sequence[Position]:
        """Returns the games as they stand."""
        return PositionList(self.game, self._java.positions())

    @property
    def num_symmetries(self) -> int:
        """Counts the symmetries that `augment` uses, the identity included: all of the board's, up to 192."""
        return len(self._symmetries[0])

    def augment(
        self, observations: ArrayLike, *others: ArrayLike, symmetry: int | None = None
    ) -> tuple[NDArray[Any], ...]:
        """Maps each row by a random symmetry of the board, or all by the one given, of which 0 is the identity.

        Any number of rows will do. Each of the `others` is mapped to match: one action for each row, or an entry for
        each action, as masks, probabilities and move values have.
        """
        cell_sources, action_sources, action_images = self._symmetries
        planes = np.asarray(observations)
        check_observations(self.game, planes)
        count = len(planes)
        if symmetry is None:
            chosen = self._random.integers(self.num_symmetries, size=count)
        else:
            chosen = np.full(count, whole("symmetry", symmetry, 0, self.num_symmetries - 1))
        rows = np.arange(count)[:, None]
        by_cell = planes.reshape(count, cell_sources.shape[1], planes.shape[-1])
        images = [by_cell[rows, cell_sources[chosen]].reshape(planes.shape)]
        for place, other in enumerate(map(np.asarray, others), 2):
            if other.shape == (count, self.game.num_actions):
                images.append(other[rows, action_sources[chosen]])
            elif self._are_actions(other, count):
                images.append(action_images[chosen, other].astype(other.dtype))
            else:
                raise ValueError(
                    f"Argument {place} must be {count} actions, or have the shape {(count, self.game.num_actions)}."
                )
        return tuple(images)

    def _are_actions(self, array: NDArray[Any], count: int) -> bool:
        is_integers = array.shape == (count,) and array.dtype.kind in "iu"
        return is_integers and bool(((array >= 0) & (array < self.game.num_actions)).all())

    @functools.cached_property
    @calls_java
    def _symmetries(self) -> tuple[NDArray[np.intp], NDArray[np.intp], NDArray[np.intp]]:
        """By symmetry: where each cell comes from, where each action comes from, and where each action goes."""
        cell_images = np.array(self.game._layout.symmetries(), np.intp)
        # Under gravity the actions are the places of the top row, which the mirror keeps on top.
        action_images = cell_images[:, : self.game.num_actions]
        return cell_images.argsort(), action_images.argsort(), action_images
