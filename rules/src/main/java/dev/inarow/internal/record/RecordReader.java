package dev.inarow.internal.record;

import dev.inarow.game.Game;
import dev.inarow.input.InputException;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads saved games, in whichever format the text is. */
public final class RecordReader {
    private static final Pattern SPEC = Pattern.compile("\\bIG\\[([a-z0-9:,=]{1,100})\\]");
    private static final Pattern SIZE =
            Pattern.compile("(?:SZ\\[|(?i:piskvor[a-z]{0,9}) )([0-9]{1,5})(?: ?[x:] ?([0-9]{1,5}))?");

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

    /**
     * Returns the game that a text seems to be of, for a reader who has not said. That is the one that inarow wrote into it;
     * or else the usual one, if the size is its own; or else five in a row.
     */
    public static Game gameOf(String text, Game usual) {
        Matcher spec = SPEC.matcher(text);
        if (spec.find()) {
            return Game.of(spec.group(1));
        }
        Matcher size = SIZE.matcher(text);
        if (!size.find()) {
            return usual;
        }
        int columns = Integer.parseInt(size.group(1));
        int rows = size.group(2) == null ? columns : Integer.parseInt(size.group(2));
        return usual.shape().equals(List.of(columns, rows)) ? usual : Game.of("mnk:" + columns + "," + rows + ",5");
    }
}
