import numpy as np
import pytest

checks = pytest.importorskip("pettingzoo.test", reason="PettingZoo is not installed")

from inarow.pettingzoo import Env  # noqa: E402

# PettingZoo gives the same advice about its own board games.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")


def test_pettingzoos_own_tests_pass(game):
    checks.api_test(Env(game), num_cycles=200)
    checks.seed_test(lambda: Env(game), num_cycles=50)


def test_each_player_gets_its_result():
    env = Env("mnk:3,3,3,misere")
    env.reset(options={"position": "a3 a1 b3 b1"})
    assert np.flatnonzero(env.observe("player_0")["action_mask"]).tolist() == [2, 3, 4, 5, 8]
    assert not env.observe("player_1")["action_mask"].any()
    env.step(2)
    rewards = {}
    for agent in env.agent_iter():
        rewards[agent] = env.last()[1]
        env.step(None)
    assert rewards == {"player_0": -1, "player_1": 1}
