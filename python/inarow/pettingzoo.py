"""Any game as an AEC environment of PettingZoo. It needs the extra `pettingzoo`."""

from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from inarow._game import Game, Position
from inarow._single import SingleGame

__all__ = ["Env"]

_AGENTS = ("player_0", "player_1")


class Env(AECEnv):  # type: ignore[misc]
    """X is "player_0", and O is "player_1". Each sees a dict of its "observation" and its "action_mask".

    An illegal action raises a ValueError and changes nothing. The option "position" of `reset` starts from there.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "inarow_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, game: str | Game, *, render_mode: str | None = None) -> None:
        super().__init__()
        self._single = SingleGame(game, render_mode)
        self.game = self._single.game
        self.render_mode = render_mode
        self.possible_agents = list(_AGENTS)
        self.action_spaces: dict[str, spaces.Discrete[np.int64]] = {
            agent: spaces.Discrete(self.game.num_actions) for agent in _AGENTS
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=self._single.observation_space(),
                action_mask=spaces.Box(0, 1, (self.game.num_actions,), np.int8),
            )
            for agent in _AGENTS
        }
        masks = self._single.masks.view(np.int8)
        self._views = {agent: (self._single.observations[side], masks[side]) for side, agent in enumerate(_AGENTS)}

    @property
    def position(self) -> Position:
        """The game so far, to show to the solver or an agent."""
        return self._single.position()

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[np.int64]:
        return self.action_spaces[agent]

    def observe(self, agent: str) -> dict[str, NDArray[np.int8]]:
        observation, mask = self._views[agent]
        return {"observation": observation.copy(), "action_mask": mask.copy()}

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._single.reset(options)
        self.agents = list(_AGENTS)
        self.rewards = dict.fromkeys(_AGENTS, 0.0)
        self._cumulative_rewards = dict.fromkeys(_AGENTS, 0.0)
        self.terminations = dict.fromkeys(_AGENTS, False)
        self.truncations = dict.fromkeys(_AGENTS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in _AGENTS}
        self.agent_selection = _AGENTS[self._single.to_move]

    def step(self, action: int | np.integer[Any] | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        single = self._single
        single.step(action)
        self.agent_selection = _AGENTS[single.to_move]
        if single.is_over:
            self.rewards = dict(zip(_AGENTS, single.rewards, strict=True))
            self.terminations = dict.fromkeys(_AGENTS, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        return self._single.render()

    def close(self) -> None:
        """Has nothing to free."""
