"""Games and positions."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, Literal, TypeAlias, overload

import jpype
import numpy as np
from numpy.typing import NDArray

from inarow._drawing import svg_of
from inarow._jvm import array_of, calls_java, java, optional, whole, word

Side: TypeAlias = Literal["x", "o"]
Observations: TypeAlias = NDArray[np.int8]
Masks: TypeAlias = NDArray[np.bool_]


class Game:
    """A board and its rules, from a name such as "connect4" or a spec such as "mnk:7,6,4,gravity". Immutable.

    Attributes:
        name: Its name, or its spec if it has none.
        spec: The spec in full.
        num_actions: The columns under gravity, and else the cells.
        observation_shape: Any layers of a cube, then rows, columns and planes.
    """

    @calls_java
    def __init__(self, spec: str | Game) -> None:
        if not isinstance(spec, str | Game):
            raise TypeError(f"A game is a name such as 'connect4', a spec or a Game, not {spec!r}.")
        self._java: Any = spec._java if isinstance(spec, Game) else java("game.Game").of(spec)
        self._layout: Any = spec._layout if isinstance(spec, Game) else _layout_of(self._java)
        self.name = str(self._java.name())
        self.spec = str(self._java.spec())
        self.num_actions = int(self._layout.actionCount())
        self.observation_shape = tuple(int(size) for size in self._layout.shape())

    @calls_java
    def position(self, text: str = "") -> Position:
        """Reads moves ("4453", "h8 i9"), a board (".xo/xxo/o..") or a set-up ("xx./.../... o")."""
        if not isinstance(text, str):
            raise TypeError(f"A position is text such as '4453', or a Position, not {text!r}.")
        return Position._of(self, java("game.PositionReader").of(self._java).read(text))

    @calls_java
    def action(self, cell: str) -> int:
        """Returns the action that plays on a cell, or in its column."""
        return int(self._layout.actionOf(self._java.cell(cell).index()))

    @calls_java
    def observe(self, positions: PositionBatch) -> tuple[Observations, Masks]:
        """Returns the observations of the sides to move, and their masks of legal actions."""
        batch = java("internal.python.ObservationBatch").of(self._layout, sequences_of(self, positions))
        return arrays_of(self, batch)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self.spec == other.spec

    def __hash__(self) -> int:
        return hash(self.spec)

    def __reduce__(self) -> tuple[Any, ...]:
        return Game, (self.spec,)

    def __repr__(self) -> str:
        return f"Game({self.name!r})"

    def _repr_svg_(self) -> str | None:
        return self.position()._repr_svg_()


def _layout_of(java_game: Any) -> Any:
    return java("internal.python.ObservationLayout")(java_game)


class Position:
    """A position, with the moves that led to it. Immutable. `print` draws it in text, and a notebook as a picture.

    `Position(game, text)` is `Game(game).position(text)`. Positions with the same stones and turn are equal.
    """

    game: Game
    _java: Any

    def __init__(self, game: str | Game, text: str = "") -> None:
        self.game = Game(game)
        self._java = self.game.position(text)._java

    @classmethod
    def _of(cls, game: Game, java_position: Any) -> Position:
        position = cls.__new__(cls)
        position.game = game
        position._java = java_position
        return position

    @calls_java
    def play(self, move: str | int | np.integer[Any]) -> Position:
        """Returns the position after an action, which is an integer, or after moves in text."""
        if isinstance(move, str):
            return Position._of(self.game, self._java.play(move))
        return Position._of(self.game, self.game._layout.play(self._java, action_of(move)))

    @calls_java
    def undo(self) -> Position:
        """Returns the position before the last move."""
        if self._java.ply() == 0:
            raise ValueError("There is no move to take back.")
        return Position._of(self.game, self._java.undo())

    @property
    @calls_java
    def moves(self) -> list[str]:
        """The cells played, first to last."""
        return cell_names(self._java.moves())

    @property
    @calls_java
    def legal_moves(self) -> list[str]:
        return cell_names(self._java.legalMoves())

    @property
    @calls_java
    def to_move(self) -> Side:
        side: Side = word(self._java.toMove())
        return side

    @property
    @calls_java
    def status(self) -> Literal["pending", "x", "o", "draw"]:
        """Whether the game goes on, or else who has won."""
        status: Literal["pending", "x", "o", "draw"] = word(self._java.status())
        return status

    @property
    def is_over(self) -> bool:
        return self.status != "pending"

    @calls_java
    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and bool(self._java.equals(other._java))

    @calls_java
    def __hash__(self) -> int:
        return int(self._java.hashCode())

    @calls_java
    def __reduce__(self) -> tuple[Any, ...]:
        return Position, (self.game, str(self._java))

    @calls_java
    def __repr__(self) -> str:
        return f"Position({self.game.name!r}, {str(self._java)!r})"

    @calls_java
    def __str__(self) -> str:
        return str(java("game.BoardDiagram").of(self._java)).rstrip("\n")

    @calls_java
    def _repr_svg_(self) -> str | None:
        return svg_of(self._java) if java("game.BoardDiagram").fits(self.game._java) else None


class PositionList(Sequence[Position]):
    """Positions that stay in Java until one is read, so that a batch goes back there at no cost."""

    def __init__(self, game: Game, sequences: Any) -> None:
        self._game = game
        self._sequences = sequences
        self._length = int(sequences.size())

    def __len__(self) -> int:
        return self._length

    @overload
    def __getitem__(self, index: int) -> Position: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Position]: ...
    @calls_java
    def __getitem__(self, index: int | slice) -> Position | Sequence[Position]:
        if isinstance(index, slice):
            return [self[each] for each in range(self._length)[index]]
        sequence = self._sequences.get(range(self._length)[index])
        return Position._of(self._game, java("internal.bridge.Bridge").positionOf(self._game._java, sequence))

    def __repr__(self) -> str:
        return f"<{self._length} positions of {self._game.name}>"


PositionBatch: TypeAlias = Iterable[Position | str] | NDArray[Any]


def position_of(game: str | Game | Position, position: str | Position = "") -> Position:
    """Reads the two arguments that name a position, of which a Position needs only the first."""
    if isinstance(game, Position):
        return game.play(position) if isinstance(position, str) else position_of(game.game, position)
    game = game if isinstance(game, Game) else Game(game)
    if not isinstance(position, Position):
        return game.position(position)
    if position.game != game:
        raise ValueError(f"{position!r} is not a position of {game.name}.")
    return position


def sequences_of(game: Game, positions: PositionBatch) -> Any:
    """Returns a Java list of move sequences."""
    if isinstance(positions, PositionList) and positions._game == game:
        return positions._sequences
    if isinstance(positions, np.ndarray) and positions.dtype.kind in "biuf":
        return _decode(game, positions)
    if isinstance(positions, str | Position):
        raise TypeError(f"This takes several positions. Put {positions!r} in a list.")
    sequences = jpype.JClass("java.util.ArrayList")()
    for index, position in enumerate(positions):
        try:
            sequences.add(java("internal.bridge.Bridge").sequenceOf(position_of(game, position)._java))
        except ValueError as refusal:
            raise ValueError(f"Position {index}: {refusal}") from None
    return sequences


def _decode(game: Game, observations: NDArray[Any]) -> Any:
    check_observations(game, observations)
    if not ((observations == 0) | (observations == 1)).all():
        raise ValueError("An observation holds only 0 and 1.")
    buffer = jpype.JClass("java.nio.ByteBuffer").wrap(observations.astype(np.int8).tobytes())
    return game._layout.decode(buffer, len(observations))


def check_observations(game: Game, observations: NDArray[Any]) -> None:
    if observations.shape[1:] != game.observation_shape:
        wanted = ", ".join(map(str, game.observation_shape))
        raise ValueError(f"Observations of {game.name} have the shape (n, {wanted}), not {observations.shape}.")


def arrays_of(game: Game, batch: Any) -> tuple[Observations, Masks]:
    """Returns arrays that share the memory of a Java ObservationBatch."""
    observations = array_of(batch.observations, np.int8, *game.observation_shape)
    return observations, array_of(batch.masks, np.bool_, game.num_actions)


def action_of(action: Any) -> int:
    """Takes an integer of Python's, NumPy's or PyTorch's. Java checks whether it is legal."""
    try:
        return whole("An action", action.__index__(), -(2**63), 2**63 - 1)
    except (AttributeError, TypeError):
        raise ValueError(f"An action is one integer, not {action!r}.") from None


def cell_names(cells: Iterable[Any]) -> list[str]:
    return [str(cell) for cell in cells]


def optional_position(game: Game, java_position: Any) -> Position | None:
    return optional(java_position, lambda each: Position._of(game, each))
