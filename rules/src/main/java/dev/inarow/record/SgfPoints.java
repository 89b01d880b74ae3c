package dev.inarow.record;

import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.input.InputException;
import dev.inarow.internal.record.Points;
import dev.inarow.internal.text.Wording;
import java.util.Collections;

/** SGF's two letters for a point: the column, then the row from the top. */
final class SgfPoints {
    private static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

    private SgfPoints() {}

    static boolean reach(Game game) {
        return Points.isFlat(game) && Collections.max(game.shape()) <= LETTERS.length();
    }

    static String write(Game game, Cell cell) {
        return "" + LETTERS.charAt(cell.column()) + LETTERS.charAt(Points.y(game, cell));
    }

    static Cell read(Game game, String point) {
        if (point.length() != 2) {
            throw new InputException(
                    point.isEmpty()
                            ? "Nobody may pass in this game."
                            : Wording.quote(point) + " is not a point such as hh.");
        }
        return Points.at(game, LETTERS.indexOf(point.charAt(0)), LETTERS.indexOf(point.charAt(1)))
                .orElseThrow(() -> new InputException("The point " + Wording.quote(point) + " is off the board."));
    }
}
