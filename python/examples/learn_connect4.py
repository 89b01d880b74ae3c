"""Learns Connect Four by Q-learning in self-play, and shows the exact mistake rate beside the win rate.

The network never sees the solver. That only grades it, on positions that are drawn once.
It needs PyTorch and Matplotlib.
"""

import argparse
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter
from numpy.typing import NDArray
from torch import nn

import inarow

GAME = inarow.Game("connect4")
GAMES_AT_ONCE = 512
RANDOM_MOVES = 0.15
DISCOUNT = 0.95


class QNetwork(nn.Module):
    """Estimates the value of each column for the side to move."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            nn.Conv2d(2, 64, 4, padding=1),
            nn.ReLU(),
            nn.Flatten(),
            nn.Linear(64 * 5 * 6, 128),
            nn.LayerNorm(128),
            nn.ReLU(),
            nn.Linear(128, GAME.num_actions),
        )

    def forward(self, observations: NDArray[np.int8], masks: NDArray[np.bool_]) -> torch.Tensor:
        values: torch.Tensor = self.layers(torch.from_numpy(observations).permute(0, 3, 1, 2).float())
        return values.masked_fill(~torch.from_numpy(masks), -torch.inf)

    @torch.no_grad()
    def policy(self, observations: NDArray[np.int8], masks: NDArray[np.bool_]) -> NDArray[np.int64]:
        """This is all that inarow needs to grade or match it."""
        return self.forward(observations, masks).argmax(1).numpy()


class Point(NamedTuple):
    moves: int
    mistake_rate: float
    win_rate: float


def train(network: QNetwork, envs: inarow.VectorEnv, optimizer: torch.optim.Optimizer, steps: int) -> None:
    random = np.random.default_rng(int(torch.randint(2**31, ())))
    observations, masks = envs.reset()
    for _ in range(steps):
        values = network(observations, masks)
        explores = random.random(envs.num_envs) < RANDOM_MOVES
        actions = np.where(explores, envs.random_actions(), values.argmax(1).numpy())
        observations, masks, rewards, ended = envs.step(actions)
        with torch.no_grad():
            # The next position is the opponent's, so its value counts against us.
            going_on = -DISCOUNT * network(observations, masks).amax(1)
            targets = torch.where(torch.from_numpy(ended), torch.from_numpy(rewards), going_on)
        optimizer.zero_grad()
        torch.autograd.backward(nn.functional.mse_loss(values[range(envs.num_envs), actions], targets))
        optimizer.step()


def measure(network: QNetwork, moves: int, test: inarow.results.Dataset, games: int) -> Point:
    chosen = test.move_values[np.arange(len(test)), network.policy(test.observations, test.masks)]
    mistake_rate = float(np.mean(chosen < test.values))
    win_rate = inarow.match(GAME, network.policy, "random", games=games).wins / games
    print(f"{moves:>10,} moves: {mistake_rate:6.1%} mistakes, {win_rate:6.1%} wins against random", flush=True)
    return Point(moves, mistake_rate, win_rate)


def draw(points: list[Point], file: Path) -> None:
    moves, mistake_rates, win_rates = np.array(points).T
    figure = Figure(figsize=(6.4, 3.4), layout="constrained")
    axes = figure.subplots()
    axes.plot(moves / 1e6, win_rates, marker=".", label="Wins against a random player")
    axes.plot(moves / 1e6, mistake_rates, marker=".", label="Mistakes, by the solver")
    axes.set(xlabel="Millions of moves in self-play", ylim=(0, 1.02))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(alpha=0.3)
    axes.legend(loc="center right")
    figure.savefig(file)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=12, help="how often to measure")
    parser.add_argument("--steps", type=int, default=500, help=f"steps of {GAMES_AT_ONCE} games in each round")
    parser.add_argument("--positions", type=int, default=2000, help="positions behind the mistake rate")
    parser.add_argument("--games", type=int, default=200, help="games behind the win rate")
    parser.add_argument("--out", type=Path, default=Path("curve.png"), help="the picture to write")
    options = parser.parse_args()

    torch.manual_seed(1)
    network = QNetwork()
    optimizer = torch.optim.Adam(network.parameters(), lr=1e-3)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0.05, options.rounds)
    envs = inarow.VectorEnv(GAME, GAMES_AT_ONCE, opening_plies=16)
    test = inarow.dataset(GAME, ply=16, sample=options.positions)

    points = [measure(network, 0, test, options.games)]
    for finished in range(1, options.rounds + 1):
        train(network, envs, optimizer, options.steps)
        schedule.step()
        points.append(measure(network, finished * options.steps * GAMES_AT_ONCE, test, options.games))
    draw(points, options.out)

    exploit = inarow.grade(GAME, network.policy, sample=10, games=0).x.exploit
    if exploit is not None:
        print(f"X should win, but here the network is X and does not: {' '.join(exploit.moves)}\n{exploit}")


if __name__ == "__main__":
    main()
