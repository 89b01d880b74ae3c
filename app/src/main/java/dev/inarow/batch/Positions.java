package dev.inarow.batch;

import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.internal.notation.DiagramReader;

/** Reads a position from text that may be in any notation. */
public final class Positions {
    private Positions() {}

    /** Reads moves, or a board where the text can only be one. */
    public static Position read(Game game, String text) {
        return isBoard(game, text) ? game.parseBoard(text) : game.parse(text);
    }

    public static boolean isBoard(Game game, String text) {
        return DiagramReader.looksLikeDiagram(text, game.cells().size());
    }
}
