package dev.inarow.batch;

import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.internal.notation.DiagramReader;
import org.jspecify.annotations.Nullable;

/** Reads a position from text that may be in any notation. */
public final class Positions {
    private Positions() {}

    /** Reads moves that follow a board, if one is given. */
    public static Position read(Game game, @Nullable String board, String moves) {
        return board == null ? read(game, moves) : game.parseBoard(board).play(moves);
    }

    /** Reads moves, or a board where the text can only be one. */
    public static Position read(Game game, String text) {
        return isBoard(game, text) ? game.parseBoard(text) : game.parse(text);
    }

    public static boolean isBoard(Game game, String text) {
        return DiagramReader.looksLikeDiagram(text, game.cells().size());
    }
}
