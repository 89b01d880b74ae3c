package dev.inarow.internal.bridge;

import dev.inarow.game.Cell;
import dev.inarow.game.Position;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Rules;

/** Between the values of the API and the numbers that a {@link Board} uses. */
public final class Bridge {
    private Bridge() {}

    public static int[] movesOf(Position position) {
        return position.moves().stream().mapToInt(Cell::index).toArray();
    }

    public static Position after(Position start, int[] moves) {
        Position position = start;
        for (int cell : moves) {
            position = position.play(start.game().cells().get(cell));
        }
        return position;
    }

    /** The rules must be those of the position's game. */
    public static Board boardOf(Rules rules, Position position) {
        Board board = rules.newBoard();
        board.setUp(movesOf(position));
        return board;
    }
}
