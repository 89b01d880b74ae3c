package dev.inarow.record;

import dev.inarow.game.Game;
import dev.inarow.input.InputException;
import dev.inarow.internal.board.Family;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.bridge.Bridge;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Supplier;

/** What the readers of all formats say about a record that does not fit. */
final class RecordErrors {
    private RecordErrors() {}

    /** Puts the line before whatever the step refuses. Line 0 is none, as in a binary file. */
    static <T> T onLine(int line, Supplier<T> step) {
        try {
            return step.get();
        } catch (InputException refusal) {
            throw line == 0 ? refusal : new InputException("Line " + line + ": " + refusal.getMessage(), refusal);
        }
    }

    static void requireSize(Game game, int columns, int rows) {
        if (!game.shape().equals(List.of(columns, rows))) {
            Rules rules = Bridge.rulesOf(game);
            boolean resizable = !rules.isCube() && !rules.hasSmallBoards();
            String spec = "mnk:" + columns + "," + rows + "," + (resizable ? lineAndOptionsOf(rules) : "5");
            throw new InputException("The record's board is " + columns + "x" + rows + ", which is not that of " + game
                    + ". Name the game as " + spec + ".");
        }
    }

    /** Writes the end of an mnk spec, such as {@code 4,gravity}. */
    private static String lineAndOptionsOf(Rules rules) {
        StringJoiner words =
                new StringJoiner(",").add(String.valueOf(rules.geometry().lineLength()));
        Family.MNK.options().stream().filter(rules::has).forEach(option -> words.add(option.word()));
        if (rules.stonesPerTurn() > 1) {
            words.add("stones=" + rules.stonesPerTurn());
        }
        return words.toString();
    }
}
