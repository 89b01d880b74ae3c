package dev.inarow.internal.record;

import dev.inarow.game.Game;
import dev.inarow.input.InputException;
import java.util.List;
import java.util.function.Supplier;

/** Reads saved games, in whichever format the text is. */
public final class RecordReader {
    private RecordReader() {}

    /**
     * Returns the games of a text with plain line ends. Each throws an {@link InputException} if it cannot be had, so
     * that one bad game does not cost the others.
     */
    public static List<Supplier<GameRecord>> read(Game game, String text) {
        List<Supplier<GameRecord>> games = SgfParser.suits(text)
                ? SgfParser.mainLines(text).stream()
                        .<Supplier<GameRecord>>map(nodes -> () -> SgfGame.read(game, nodes.get()))
                        .toList()
                : PsqReader.games(game, text);
        if (games.isEmpty()) {
            throw new InputException(
                    "There is no game in it: SGF starts with '(;', and .psq with a line such as 'Piskvorky 15x15, 11:11, 0'.");
        }
        return games;
    }
}
