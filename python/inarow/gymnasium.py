"""Any game against any agent, as an environment of Gymnasium. It needs the extra `gymnasium`.

Importing it registers the environment as "inarow/Game-v0".
"""

from typing import Any, Literal

import gymnasium
import numpy as np
from numpy.typing import NDArray

from inarow._agents import Agent, java_agent, turn_budget
from inarow._game import Game, Masks, Position, action_of
from inarow._job import Job
from inarow._jvm import calls_java
from inarow._single import SingleGame

__all__ = ["Env"]

_OPPONENT_NODES = 2000


class Env(gymnasium.Env[NDArray[np.int8], np.int64]):
    """The learner plays `side`, or one drawn for each game, and the opponent's replies are part of each step.

    The opponent is any agent that `match` takes. One with a spec gets 2,000 nodes a move unless it sets its own. The
    legal actions are in `info["action_mask"]` and `action_masks()`. An illegal action loses the game, since Gymnasium
    allows any action of the space. The option "position" of `reset` starts from there.
    """

    metadata = {"render_modes": ["ansi", "human"], "render_fps": 2}  # noqa: RUF012

    @calls_java
    def __init__(
        self,
        game: str | Game,
        opponent: Agent = "random",
        *,
        side: Literal["x", "o"] | None = None,
        render_mode: str | None = None,
    ) -> None:
        if side not in (None, "x", "o"):
            raise ValueError(f"side must be 'x', 'o' or None, not {side!r}.")
        self._single = SingleGame(game, render_mode)
        self.game = self._single.game
        self.render_mode = render_mode
        self.observation_space = self._single.observation_space()
        self.action_space = gymnasium.spaces.Discrete(self.game.num_actions)
        self._fixed_side = side
        self._side = 0
        self._needs_reset = True
        self._opponent = opponent
        self._job = Job()
        self._budget = turn_budget(opponent, _OPPONENT_NODES)
        self._agent = self._new_agent()

    def _new_agent(self) -> Any:
        return java_agent(self.game, self._opponent, int(self.np_random.integers(2**63)), self._job)

    @property
    def position(self) -> Position:
        """The game so far, to show to the solver or an agent."""
        return self._single.position()

    def action_masks(self) -> Masks:
        """Tells which actions are legal, as the maskable algorithms of Stable-Baselines3 ask."""
        mask: Masks = self._single.masks[self._side].copy()
        return mask

    @calls_java
    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.int8], dict[str, Any]]:
        super().reset(seed=seed)
        if seed is not None:
            self._agent.close()
            self._agent = self._new_agent()
        self._needs_reset = True
        self._single.reset(options)
        if self._fixed_side is not None:
            self._side = "xo".index(self._fixed_side)
        elif options and "position" in options:
            self._side = self._single.to_move
        else:
            self._side = int(self.np_random.integers(2))
        self._agent.newGame()
        self._let_opponent_move()
        if self._single.is_over:
            raise ValueError(f"The opponent ended the game before the learner's first move: {self.position!r}.")
        self._needs_reset = False
        return self._single.observations[self._side].copy(), self._info()

    @calls_java
    def step(self, action: int | np.integer[Any]) -> tuple[NDArray[np.int8], float, bool, bool, dict[str, Any]]:
        if self._needs_reset:
            raise gymnasium.error.ResetNeeded("There is no game in play: call reset first.")
        single = self._single
        number = action_of(action)
        illegal = 0 <= number < self.game.num_actions and not single.masks[self._side, number]
        if not illegal:
            single.step(number)
            # If the opponent fails or is interrupted, the learner must not move in its place.
            self._needs_reset = True
            self._let_opponent_move()
        self._needs_reset = illegal or single.is_over
        reward = -1.0 if illegal else single.rewards[self._side]
        info = self._info() | {"illegal_action": illegal}
        return single.observations[self._side].copy(), reward, self._needs_reset, False, info

    def _let_opponent_move(self) -> None:
        if not self._single.is_over and self._single.to_move != self._side:
            self._job.run(self._play_opponents_turn)
        if self.render_mode == "human":
            self.render()

    def _play_opponents_turn(self, monitor: Any) -> None:
        while not self._single.is_over and self._single.to_move != self._side and not monitor.isCancelled():
            position = self.position
            move = self._agent.choose(position._java, self._budget, monitor).move()
            if move.isEmpty():
                raise ValueError(f"The opponent found no move in {position!r}. Give it more nodes.")
            self._single.step(self.game._layout.actionOf(move.get().index()))

    def _info(self) -> dict[str, Any]:
        return {"action_mask": self.action_masks().view(np.int8), "side": "xo"[self._side]}

    def render(self) -> Any:
        return self._single.render()

    @calls_java
    def close(self) -> None:
        """Ends an opponent that is another program."""
        self._agent.close()


gymnasium.register("inarow/Game-v0", entry_point="inarow.gymnasium:Env")
