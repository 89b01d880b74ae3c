import numpy as np
import pytest

import inarow

# Every family, and every option that changes the observation or the rewards.
GAMES = [
    "tictactoe",
    "connect4",
    "mnk:4,3,3,misere",
    "mnk:6,5,4,exact",
    "mnk:6,6,5,stones=2",
    "mnk:5,4,4,stones=3",
    "cube:3,3",
    "ultimate",
    "ultimate-open",
]


@pytest.fixture(params=GAMES)
def game(request):
    return inarow.Game(request.param)


@pytest.fixture
def played(game):
    """Every position of three random games, the last ones included."""
    random = np.random.default_rng(1)
    positions = []
    for _ in range(3):
        positions.append(game.position())
        while not positions[-1].is_over:
            positions.append(positions[-1].play(str(random.choice(positions[-1].legal_moves))))
    return positions
