package dev.inarow.internal.record;

import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import java.util.Optional;

/** Cells as other programs give them: x and y, counted from 0 at the top left. */
public final class Points {
    private Points() {}

    /** Returns nothing for a point off the board. */
    public static Optional<Cell> at(Game game, int x, int y) {
        int rows = game.shape().get(1);
        return x < 0 || y < 0 || x >= game.shape().get(0) || y >= rows
                ? Optional.empty()
                : Optional.of(game.cell(x, rows - 1 - y));
    }

    public static int y(Game game, Cell cell) {
        return game.shape().get(1) - 1 - cell.row();
    }

    public static boolean isFlat(Game game) {
        return game.shape().size() == 2;
    }
}
