"""The buffers through which Java asks a policy or a network about a batch of positions."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from inarow._game import Game, Masks, Observations, PositionList, arrays_of
from inarow._jvm import array_of, java


class Query:
    """Hands out the positions that Java has put in, and checks each answer before Java reads it."""

    def __init__(self, game: Game, max_rows: int) -> None:
        self.java: Any = java("internal.python.PolicyQuery")(game._layout, max_rows)
        self._game = game
        self._observations, self._masks = arrays_of(game, self.java.batch)
        self._weights = array_of(self.java.weights, np.float64, game.num_actions)
        self._values = array_of(self.java.values, np.float64)

    def __len__(self) -> int:
        return int(self.java.size())

    def inputs(self) -> tuple[Observations, Masks]:
        """Returns copies, which the policy may keep or change."""
        rows = len(self)
        return self._observations[:rows].copy(), self._masks[:rows].copy()

    def positions(self) -> PositionList:
        return PositionList(self._game, self.java.positions())

    def write_actions(self, actions: NDArray[Any]) -> None:
        rows = np.arange(len(self))
        if actions.shape != rows.shape or actions.dtype.kind not in "iu":
            raise ValueError(
                f"A policy returns integer actions of shape {rows.shape} or probabilities of shape"
                f" {(len(rows), self._game.num_actions)}, but this one gave {actions.dtype} of shape {actions.shape}."
            )
        clipped = actions.astype(np.int64).clip(0, self._game.num_actions - 1)
        for row in np.flatnonzero((clipped != actions) | ~self._masks[rows, clipped]):
            self.java.refuse(int(row), int(actions[row]))
        self._weights[: len(rows)] = 0
        self._weights[rows, clipped] = 1

    def write_probabilities(self, probabilities: ArrayLike) -> None:
        masks = self._masks[: len(self)]
        weights = np.asarray(probabilities, np.float64)
        if weights.shape != masks.shape:
            raise ValueError(f"The probabilities must have the shape {masks.shape}, not {weights.shape}.")
        self._refuse_any(~(np.isfinite(weights) & (weights >= 0)), weights, "It must be a finite number from 0.")
        self._refuse_any((weights > 0) & ~masks, weights, "That action is not legal: apply the masks.")
        largest = weights.max(axis=1, keepdims=True)
        if not largest.all():
            raise ValueError(f"Every action has the probability 0 {self.java.describe(int(largest.argmin()))}.")
        self._weights[: len(masks)] = weights / largest

    def _refuse_any(self, wrong: NDArray[np.bool_], weights: NDArray[np.float64], reason: str) -> None:
        if wrong.any():
            row, action = np.argwhere(wrong)[0]
            place = self.java.describe(int(row))
            raise ValueError(f"Action {action} has the probability {weights[row, action]:.3g} {place}. {reason}")

    def write_values(self, values: ArrayLike) -> None:
        rows = len(self)
        numbers = np.asarray(values, np.float64)
        if numbers.shape not in ((rows,), (rows, 1)):
            raise ValueError(f"The values must have the shape {(rows,)}, not {numbers.shape}.")
        numbers = numbers.reshape(rows)
        for row in np.flatnonzero(~(np.abs(numbers) <= 1)):
            raise ValueError(f"The value is {numbers[row]} {self.java.describe(int(row))}. It must be from -1 to 1.")
        self._values[:rows] = numbers
