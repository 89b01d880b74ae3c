"""Draws a position in SVG, for notebooks."""

import math
from typing import Any

from inarow._jvm import java, word

_CELL = 32
_MARGIN = 24
_CAPTION = 22
_COLOURS = {"x": "#1d5fbf", "o": "#c2410c"}
_TINTS = {"x": "#d5e4fa", "o": "#fde0cf"}
_MARKED = "#fdf0a8"
_PLAYABLE = "#d9f2dc"


def svg_of(position: Any) -> str:
    """Takes a Java position. A cube's layers are drawn side by side, in rows."""
    game = position.game()
    columns, rows, *further = (int(size) for size in game.shape())
    cells = list(game.cells())
    across = math.prod(further[:1])
    width = columns * _CELL + _MARGIN
    height = rows * _CELL + _MARGIN + (_CAPTION if further else 0)
    fills = _fills(position)
    parts = []
    for layer in range(math.prod(further)):
        own = cells[layer * columns * rows : (layer + 1) * columns * rows]
        left = _MARGIN + layer % across * width
        top = _CAPTION + 6 + layer // across * height + (_CAPTION if further else 0)
        parts.append(f'<g transform="translate({left} {top})">')
        if further:
            parts.append(_text(columns * _CELL / 2, -8, "." + str(own[0]).partition(".")[2]))
        parts += [_cell(position, cell, rows, fills.get(int(cell.index()), "#fff")) for cell in own]
        parts += [*_coordinates(columns, rows), *_small_boards(game, rows), "</g>"]
    whole_width = max(across * width + 8, 132)
    whole_height = math.prod(further[1:]) * height + _CAPTION + 6
    caption = _caption(position)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{whole_width}" height="{whole_height}"'
        f' viewBox="0 0 {whole_width} {whole_height}" role="img" font-family="sans-serif" font-size="12">'
        f'<title>{game.name()}: {caption}</title><rect width="100%" height="100%" rx="6" fill="#f6f6f4"/>'
        f'<text x="{_MARGIN}" y="18" fill="#222">{caption}</text>{"".join(parts)}</svg>'
    )


def _caption(position: Any) -> str:
    status = word(position.status())
    if status != "pending":
        return "A draw" if status == "draw" else f"{status.upper()} has won"
    stones = int(position.stonesLeft())
    return f"{position.toMove()} to move" + (f", {stones} stones" if stones > 1 else "")


def _fills(position: Any) -> dict[int, str]:
    """Colours Ultimate's won and playable boards, and then the winning lines or the last move."""
    game = position.game()
    fills = {}
    marked = list(position.moves())[-1:]
    if game.boards().isEmpty():
        marked += [cell for line in position.winningLines() for cell in line]
    else:
        across, down = _boards_shape(game)
        winners = {(int(board.column()), int(board.row())): word(side) for board, side in position.wonBoards().items()}
        for cell in game.cells():
            if winner := winners.get((cell.column() // across, cell.row() // down)):
                fills[int(cell.index())] = _TINTS[winner]
        fills |= {int(cell.index()): _PLAYABLE for cell in position.legalMoves()}
    return fills | {int(cell.index()): _MARKED for cell in marked}


def _boards_shape(game: Any) -> tuple[int, int]:
    """Ultimate has as many boards across and down as each of them has cells."""
    return math.isqrt(int(game.shape()[0])), math.isqrt(int(game.shape()[1]))


def _cell(position: Any, cell: Any, rows: int, fill: str) -> str:
    left, top = cell.column() * _CELL, (rows - 1 - cell.row()) * _CELL
    square = f'<rect x="{left}" y="{top}" width="{_CELL}" height="{_CELL}" fill="{fill}" stroke="#bbb"/>'
    stone = position.stoneAt(cell)
    if stone.isEmpty():
        return square
    side = word(stone.get())
    pen = f'fill="none" stroke="{_COLOURS[side]}" stroke-width="3.5" stroke-linecap="round"'
    if side == "x":
        return f'{square}<path d="M{left + 8} {top + 8}l16 16m0 -16l-16 16" {pen}/>'
    return f'{square}<circle cx="{left + _CELL / 2}" cy="{top + _CELL / 2}" r="9" {pen}/>'


def _coordinates(columns: int, rows: int) -> list[str]:
    name = java("internal.geometry.Grid").columnName
    letters = [_text((column + 0.5) * _CELL, rows * _CELL + 15, name(column)) for column in range(columns)]
    return letters + [_text(-11, (rows - row - 0.5) * _CELL + 4, row + 1) for row in range(rows)]


def _small_boards(game: Any, rows: int) -> list[str]:
    across, down = _boards_shape(game)
    return [
        f'<rect x="{board.column() * across * _CELL}" y="{(rows - (board.row() + 1) * down) * _CELL}"'
        f' width="{across * _CELL}" height="{down * _CELL}" fill="none" stroke="#444" stroke-width="2"/>'
        for board in game.boards()
    ]


def _text(x: float, y: float, text: object) -> str:
    return f'<text x="{x}" y="{y}" text-anchor="middle" fill="#666">{text}</text>'
