package dev.inarow.batch;

import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.game.PositionReader;
import dev.inarow.game.SetUpBuilder;
import dev.inarow.input.InputException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Steps with positions that the command line and the server share. */
public final class Positions {
    private Positions() {}

    /** Reads moves that follow a board, if one is given. */
    public static Position read(PositionReader reader, @Nullable String board, String moves) {
        return board == null ? reader.read(moves) : reader.read(board, moves);
    }

    public static Position read(Game game, @Nullable String board, String moves) {
        return read(PositionReader.of(game), board, moves);
    }

    /** Reads moves, a board or a set-up. */
    public static Position read(Game game, String text) {
        return PositionReader.of(game).read(text);
    }

    /** Counts the first moves that nobody played: they only put down the stones of a board. */
    public static int madeUpMoves(PositionReader reader, @Nullable String board, String moves) {
        return board == null
                ? reader.madeUpMovesIn(moves)
                : reader.read(board, "").ply();
    }

    /** Returns an equal position, in which the stones of the first moves are a set-up. */
    public static Position withSetUpFor(Position position, int firstMoves) {
        if (firstMoves == 0) {
            return position;
        }
        Position start = position;
        while (start.ply() > firstMoves) {
            start = start.undo();
        }
        SetUpBuilder setUp = position.game().setUp(start.toMove());
        start.moves().forEach(cell -> setUp.place(position.stoneAt(cell).orElseThrow(), cell));
        return after(setUp.build(), position.moves().subList(firstMoves, position.ply()));
    }

    /**
     * Returns an equal position that starts from the empty board, if play can reach its set-up, and else the same one.
     * Scripts and the page count the stones of such a set-up in a record as plies, as they do those of a board.
     */
    public static Position fromEmptyBoard(Position position) {
        if (!position.isFromSetUp()) {
            return position;
        }
        try {
            String board = position.start().toString().split(" ", 2)[0];
            Position reached = position.game().parseBoard(board);
            return reached.equals(position.start()) ? after(reached, position.moves()) : position;
        } catch (InputException unreachable) {
            return position;
        }
    }

    private static Position after(Position start, List<Cell> moves) {
        Position position = start;
        for (Cell move : moves) {
            position = position.play(move);
        }
        return position;
    }
}
