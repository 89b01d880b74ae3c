package dev.inarow.internal.record;

import dev.inarow.game.Game;
import dev.inarow.input.InputException;
import java.util.List;
import java.util.function.Supplier;

/** What the readers of both formats say about a record that does not fit. */
final class Places {
    private Places() {}

    /** Puts the line before whatever the step refuses. */
    static <T> T onLine(int line, Supplier<T> step) {
        try {
            return step.get();
        } catch (InputException refusal) {
            throw new InputException("Line " + line + ": " + refusal.getMessage(), refusal);
        }
    }

    static void requireSize(Game game, int columns, int rows) {
        if (!game.shape().equals(List.of(columns, rows))) {
            String size = "mnk:" + columns + "," + rows + ",";
            String spec =
                    game.spec().startsWith("mnk:") ? game.spec().replaceFirst("mnk:[0-9]+,[0-9]+,", size) : size + 5;
            throw new InputException("The record's board is " + columns + "x" + rows + ", which is not that of " + game
                    + ". Name the game as " + spec + ".");
        }
    }
}
