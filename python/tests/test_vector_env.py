import numpy as np
import pytest

import inarow


def test_steps_agree_with_the_referee(game):
    envs = inarow.VectorEnv(game, 4)
    envs.reset()
    positions = [game.position()] * 4
    endings = 0
    for _ in range(90):
        actions = envs.random_actions()
        observations, masks, rewards, ended = envs.step(actions)
        for row, before in enumerate(positions):
            after = before.play(actions[row])
            reward = 0 if after.status in ("pending", "draw") else 1 if after.status == before.to_move else -1
            assert (rewards[row], ended[row]) == (reward, after.is_over)
            positions[row] = game.position() if after.is_over else after
        endings += ended.sum()
        assert np.array_equal(observations, game.observe(positions)[0])
        assert np.array_equal(masks, game.observe(positions)[1])
        assert ["xo"[side] for side in envs.to_move] == [position.to_move for position in positions]
    assert endings >= 4


def test_a_seed_decides_the_openings(game):
    envs = inarow.VectorEnv(game, 32, opening_plies=6)
    first, other, again = (envs.reset(seed=seed)[0] for seed in (5, 6, 5))
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)
    assert np.array_equal(again, game.observe(envs.positions())[0])


def test_an_illegal_action_changes_no_game():
    envs = inarow.VectorEnv("tictactoe", 2)
    envs.step([0, 4])
    with pytest.raises(ValueError, match="Game 1: Action 4"):
        envs.step([1, 4])
    assert [position.moves for position in envs.positions()] == [["a3"], ["b2"]]


def test_a_symmetry_maps_a_game_to_a_game(game):
    envs, images = inarow.VectorEnv(game, 8), inarow.VectorEnv(game, 8)
    for symmetry in np.unique(np.linspace(1, envs.num_symmetries - 1, 7, dtype=int)):
        observations, _ = envs.reset()
        images.reset()
        for _ in range(30):
            actions = envs.random_actions()
            seen = images.step(envs.augment(observations, actions, symmetry=symmetry)[1])
            observations, masks, rewards, ended = envs.step(actions)
            expected = (*envs.augment(observations, masks, symmetry=symmetry), rewards, ended)
            assert all(map(np.array_equal, seen, expected))


def test_augment_draws_every_symmetry():
    envs = inarow.VectorEnv("tictactoe", 1)
    (images,) = envs.augment(envs.game.observe(["a1 b1"] * 200)[0])
    assert len(np.unique(images, axis=0)) == envs.num_symmetries == 8
