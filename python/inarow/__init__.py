"""Environments, an exact solver and exact grades for k-in-a-row games.

>>> import inarow
>>> inarow.solve("connect4", "4453", distance=True).score
-2

`inarow.gymnasium` and `inarow.pettingzoo` hold the environments for those libraries, and `inarow.results` the types of
the answers.
"""

from inarow import results
from inarow._counting import ask, census, dataset
from inarow._game import Game, Position
from inarow._playing import grade, match, move
from inarow._search import TreeSearch
from inarow._solving import move_values, solve
from inarow._vector import VectorEnv

__all__ = [
    "Game",
    "Position",
    "TreeSearch",
    "VectorEnv",
    "ask",
    "census",
    "dataset",
    "grade",
    "match",
    "move",
    "move_values",
    "results",
    "solve",
]
