"""What the environments for Gymnasium and PettingZoo share."""

from typing import Any

import numpy as np
from gymnasium import spaces

from inarow._game import Game, Position, action_of, arrays_of, position_of
from inarow._jvm import calls_java, java

_PENDING = 0
# By Java's status (pending, X has won, O has won, a draw), the rewards of X and O.
_REWARDS = ((0.0, 0.0), (1.0, -1.0), (-1.0, 1.0), (0.0, 0.0))


class SingleGame:
    """One game. Sides, 0 for X and 1 for O, index `observations`, `masks` and `rewards`, which change in place."""

    @calls_java
    def __init__(self, game: str | Game, render_mode: str | None) -> None:
        if render_mode not in (None, "ansi", "human"):
            raise ValueError(f"render_mode must be None, 'ansi' or 'human', not {render_mode!r}.")
        self.game = Game(game)
        self._render_mode = render_mode
        self._java: Any = java("internal.python.SingleGame")(self.game._layout)
        self._empty_board = java("internal.board.MoveSequence").EMPTY_BOARD
        self.observations, self.masks = arrays_of(self.game, self._java.batch)
        self.reset(None)

    def observation_space(self) -> spaces.Box:
        return spaces.Box(0, 1, self.game.observation_shape, np.int8)

    @calls_java
    def reset(self, options: dict[str, Any] | None) -> None:
        """Goes to the empty board, or to the option "position"."""
        sequence = self._empty_board
        if options and "position" in options:
            start = position_of(self.game, options["position"])
            if start.is_over:
                raise ValueError(f"The game is over in {start!r}, so it cannot start there.")
            sequence = java("internal.bridge.Bridge").sequenceOf(start._java)
        self._take(self._java.reset(sequence))

    @calls_java
    def step(self, action: Any) -> None:
        self._take(self._java.step(action_of(action)))

    def _take(self, state: int) -> None:
        status, self.to_move = divmod(state, 2)
        self.is_over = status != _PENDING
        self.rewards = _REWARDS[status]

    @calls_java
    def position(self) -> Position:
        return Position._of(self.game, self._java.position())

    def render(self) -> str | None:
        if self._render_mode == "human":
            print(self.position(), end="\n\n")
        return str(self.position()) if self._render_mode == "ansi" else None
