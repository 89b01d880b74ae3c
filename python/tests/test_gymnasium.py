import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from inarow.gymnasium import Env


def test_check_env_passes(game):
    check_env(gymnasium.make("inarow/Game-v0", game=game.spec).unwrapped)


@pytest.mark.parametrize("opponent", ["mcts,sims=50", "engine", lambda observations, masks: masks / 2])
def test_check_env_passes_against_any_agent(opponent):
    check_env(gymnasium.make("inarow/Game-v0", game="connect4", opponent=opponent).unwrapped)


def test_the_reward_is_the_learners_result(game):
    env = Env(game)
    sides = set()
    for seed in range(8):
        _, info = env.reset(seed=seed)
        env.action_space.seed(seed)
        ended = False
        while not ended:
            assert env.position.to_move == info["side"]
            assert np.array_equal(env.action_masks(), game.observe([env.position])[1][0])
            _, reward, ended, _, info = env.step(env.action_space.sample(info["action_mask"]))
        assert reward == {"draw": 0, info["side"]: 1}.get(env.position.status, -1)
        sides.add(info["side"])
    assert sides == {"x", "o"}


def test_an_illegal_action_loses():
    env = Env("tictactoe", "perfect")
    env.reset(options={"position": "b2"})
    _, reward, ended, _, info = env.step(4)
    assert (reward, ended, info["illegal_action"], info["side"]) == (-1, True, True, "o")
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
