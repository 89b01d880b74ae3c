"""Measures the environments beside PettingZoo and pgx, which must be installed, and an exact grade.

Both sides replay the same random games of Connect Four, and hand over every observation and mask in NumPy.
To hold them to one core: taskset -c 0 python benchmark.py
"""

import statistics
import time
from collections.abc import Callable
from typing import Any

import jax
import numpy as np
import pgx
from numpy.typing import NDArray
from pettingzoo.classic import connect_four_v3

import inarow
import inarow.pettingzoo

ROUNDS = 5
SINGLE_STEPS = 20_000
VECTOR_STEPS = 2_000_000

Replay = Callable[[NDArray[np.int64]], int]
"""Plays recorded actions from the empty board, and counts the games that ended."""


def random_actions(steps: int, games: int) -> NDArray[np.int64]:
    envs = inarow.VectorEnv("connect4", games)
    actions = np.empty((steps, games), np.int64)
    for row in actions:
        row[:] = envs.random_actions()
        envs.step(row)
    return actions


def aec_replay(env: Any) -> Replay:
    def replay(actions: NDArray[np.int64]) -> int:
        ended = 0
        env.reset()
        for action in actions.ravel().tolist():
            env.step(action)
            if env.last()[2]:
                ended += 1
                env.reset()
                env.last()
        return ended

    return replay


def vector_replay(games: int) -> Replay:
    envs = inarow.VectorEnv("connect4", games)

    def replay(actions: NDArray[np.int64]) -> int:
        envs.reset()
        return sum(int(np.count_nonzero(envs.step(row)[3])) for row in actions)

    return replay


def pgx_replay(games: int) -> Replay:
    """Restarts a game by copying one stored start, which is quicker than pgx's own auto_reset."""
    env = pgx.make("connect_four")
    start = env.init(jax.random.PRNGKey(0))
    starts = jax.tree.map(lambda leaf: jax.numpy.repeat(leaf[None], games, axis=0), start)

    def step_one(state: Any, action: Any) -> Any:
        after = env.step(state, action)
        going_on = jax.tree.map(lambda new, old: jax.numpy.where(after.terminated, new, old), start, after)
        return going_on, after.rewards, after.terminated

    step = jax.jit(jax.vmap(step_one))

    def replay(actions: NDArray[np.int64]) -> int:
        state, ended = starts, 0
        for row in actions.astype(np.int32):
            state, rewards, terminated = step(state, row)
            arrays = [np.asarray(each) for each in (state.observation, state.legal_action_mask, rewards, terminated)]
            ended += int(np.count_nonzero(arrays[3]))
        return ended

    return replay


def compare(title: str, actions: NDArray[np.int64], replays: dict[str, Replay]) -> None:
    """After a round to warm up, they take turns. Prints the median and the range."""
    games_ended = {replay(actions) for replay in replays.values()}
    assert len(games_ended) == 1, "They did not play the same games."
    rates: dict[str, list[float]] = {name: [] for name in replays}
    for _ in range(ROUNDS):
        for name, replay in replays.items():
            started = time.perf_counter()
            replay(actions)
            rates[name].append(actions.size / (time.perf_counter() - started))
    for name, each in rates.items():
        print(f"{title}, {name}: {statistics.median(each):,.0f} steps/s ({min(each):,.0f} to {max(each):,.0f})")


def time_grades() -> None:
    weights = np.random.default_rng(1).normal(size=(18, 9))

    def softmax_policy(observations: NDArray[np.int8], masks: NDArray[np.bool_]) -> NDArray[np.float64]:
        return np.asarray(np.exp(observations.reshape(-1, 18) @ weights) * masks)

    inarow.Game("tictactoe")
    for call in ("first", "second", "third"):
        started = time.perf_counter()
        assert inarow.grade("tictactoe", softmax_policy).exact
        print(f"Exact grade of tic-tac-toe, {call} call: {time.perf_counter() - started:.2f} s")


def main() -> None:
    time_grades()
    single = {
        "inarow": aec_replay(inarow.pettingzoo.Env("connect4")),
        "PettingZoo": aec_replay(connect_four_v3.env()),
        "PettingZoo without its wrappers": aec_replay(connect_four_v3.raw_env()),
    }
    compare("Single steps", random_actions(SINGLE_STEPS, 1), single)
    for games in (1024, 4096, 16384):
        vector = {"inarow": vector_replay(games), "pgx": pgx_replay(games)}
        compare(f"{games} games a call", random_actions(VECTOR_STEPS // games, games), vector)


if __name__ == "__main__":
    main()
