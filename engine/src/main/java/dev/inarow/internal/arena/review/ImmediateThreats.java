package dev.inarow.internal.arena.review;

import dev.inarow.game.Cell;
import dev.inarow.game.Position;
import dev.inarow.game.Side;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.bridge.Bridge;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Where a side would complete a line if it could put a stone there now; in Ultimate, take a small board. */
public final class ImmediateThreats {
    private ImmediateThreats() {}

    public static Map<Side, List<Cell>> of(Position position) {
        Board board = Bridge.boardOf(position);
        return new TreeMap<>(Map.of(Side.X, of(position, board, Board.X), Side.O, of(position, board, Board.O)));
    }

    private static List<Cell> of(Position position, Board board, int side) {
        return position.game().cells().stream()
                .filter(cell -> !position.isOver()
                        && board.stoneAt(cell.index()) == Board.EMPTY
                        && board.completesLine(cell.index(), side))
                .toList();
    }
}
