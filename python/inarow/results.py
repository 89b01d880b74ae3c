"""The answers of inarow's functions. Values are for the side to move, and what is not known is None."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from inarow._game import Position

__all__ = [
    "Answer",
    "Census",
    "Choice",
    "Dataset",
    "Evaluation",
    "Grade",
    "Match",
    "Mistakes",
    "Reason",
    "Search",
    "SideGrade",
    "Solution",
    "Tally",
    "Value",
]

Value: TypeAlias = Literal["win", "draw", "loss", "unknown"]


@dataclass(frozen=True, kw_only=True)
class Evaluation:
    """What is proven of a position or a move. Nothing in it is an estimate."""

    value: Value
    plies: int | None
    """The moves to the end when the winner hurries and the loser delays, if the distance was asked for."""
    score: int | None
    """Pascal Pons' score, under Connect Four's rules, if the distance was asked for."""
    complete: bool
    """False if the budget ran out before all that was asked for was found."""


@dataclass(frozen=True, kw_only=True)
class Solution(Evaluation):
    """The answer of `solve`."""

    best_move: str | None
    moves: dict[str, Evaluation]
    """With `each`: every legal move."""
    line: list[str]
    """With `line`: best play to the end of the game."""
    nodes: int


@dataclass(frozen=True, kw_only=True)
class Choice:
    """The answer of `move`. The value is proven, and the estimate is not."""

    move: str | None
    """None if the agent will not guess, and did not find out."""
    action: int | None
    line: list[str]
    value: Value
    estimate: float | None
    """The score that the agent expects, from 0 to 1."""


@dataclass(frozen=True, kw_only=True)
class Reason:
    """One value of a variable, in the tree that shows why a statement is true or false."""

    variable: str
    value: str | None
    position: Position = field(repr=False)
    then: list["Reason"] = field(repr=False)
    cut: bool = field(repr=False)
    """Whether more lies below than `then` holds."""


@dataclass(frozen=True, kw_only=True)
class Answer:
    """The answer of `ask`. It is true if the statement holds; if that is not known, testing it raises a ValueError."""

    holds: bool | None
    reasons: list[Reason]
    count: int | None
    """With `count`: at how many reachable positions the statement holds."""
    complete: bool

    def __bool__(self) -> bool:
        if self.holds is None:
            raise ValueError("Whether the statement holds is not known, because the budget ran out.")
        return self.holds


@dataclass(frozen=True, kw_only=True)
class Tally:
    """Exact counts of some positions."""

    positions: int
    distinct: int | None
    """The positions up to symmetry."""
    x_wins: int
    o_wins: int
    draws: int
    games: int
    """The sequences of moves that end the game in one of these positions."""


@dataclass(frozen=True, kw_only=True)
class Census(Tally):
    """The answer of `census`: the sum of the plies that were counted, and each of them."""

    by_ply: list[Tally] = field(repr=False)
    complete: bool


@dataclass(frozen=True, kw_only=True, eq=False)
class Dataset:
    """The answer of `dataset`, a row for each position. Values are 1, 0 or -1, and NaN where there is none."""

    positions: Sequence[Position]
    observations: NDArray[np.int8] = field(repr=False)
    masks: NDArray[np.bool_] = field(repr=False)
    values: NDArray[np.float32] = field(repr=False)
    move_values: NDArray[np.float32] = field(repr=False)

    def __len__(self) -> int:
        return len(self.positions)


@dataclass(frozen=True, kw_only=True)
class Match:
    """The answer of `match`, for the first agent."""

    wins: int
    draws: int
    losses: int
    score: float
    """The share of the points, from 0 to 1."""
    elo: float
    elo_interval: tuple[float, float]
    """The 95% interval of the lead in Elo."""
    repeats: int
    """Games that repeated an earlier one. Many of them make the interval too narrow."""
    forfeits: list[str]
    games: list[Position] = field(repr=False)
    """The last position of each game, in which the first agent was X and O in turn. A grade keeps none."""


@dataclass(frozen=True, kw_only=True)
class Mistakes:
    """In how many positions an agent might make a win, a draw or a loss worse."""

    count: int
    positions: int
    undecided: int
    """Further positions, in which the solver could not judge the move."""
    rate: float | None
    expected_rate: float | None
    """How often it errs when each move is weighed by its probability."""


@dataclass(frozen=True, kw_only=True)
class SideGrade:
    """How an agent does as X, or as O."""

    value: Value
    """What perfect play gives this side."""
    exploitable: bool | None
    exploit: Position | None
    """The end of a game in which an opponent holds the agent to less than the value."""
    against_random: tuple[float, float, float] | None
    """In an enumerated game: the exact chances of a win, a draw and a loss against a random player."""


@dataclass(frozen=True, kw_only=True)
class Grade:
    """The answer of `grade`. One that is not complete claims nothing."""

    exact: bool
    """Every position was tried, with every move that the agent might choose."""
    exploitable: bool | None
    mistakes: Mistakes
    reachable_mistakes: Mistakes | None
    """In an enumerated game: over the positions that the agent's own play can reach."""
    x: SideGrade
    o: SideGrade
    matches: dict[str, Match]
    """In a larger game: the results by opponent."""
    complete: bool


@dataclass(frozen=True, kw_only=True, eq=False)
class Search:
    """The answer of `TreeSearch.search`, a row for each position. All of it is an estimate."""

    actions: NDArray[np.int64]
    """The most visited action, unless the tree proves another to win or this one to lose."""
    policies: NDArray[np.float32]
    """Each action's share of the simulations."""
    values: NDArray[np.float32]
    """The mean value of that action, from -1 to 1."""
