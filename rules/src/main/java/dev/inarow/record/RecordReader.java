package dev.inarow.record;

import dev.inarow.game.Game;
import dev.inarow.input.InputException;
import dev.inarow.internal.text.Encoding;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads saved games, in whichever format they are.
 *
 * <pre>{@code List<GameRecord> games = RecordReader.read(Game.of("gomoku"), Path.of("match.sgf"));}</pre>
 *
 * <p>{@link #of} gives the games one at a time, and goes on after a bad one.
 */
public final class RecordReader {
    private static final Pattern SPEC = Pattern.compile("\\bIG\\[([a-z0-9:,=]{1,100})\\]");
    private static final Pattern SIZE =
            Pattern.compile("(?:SZ\\[|(?i:piskvor[a-z]{0,9}) )([0-9]{1,5})(?: ?[x:] ?([0-9]{1,5}))?");

    private static final int MAX_BYTES = 256 << 20;

    private final Iterator<Supplier<GameRecord>> games;

    private RecordReader(Game game, String text) {
        games = gamesOf(game, text.replace("\ufeff", "").replaceAll("\r\n?", "\n"))
                .iterator();
    }

    /**
     * Returns the games of a text: at least one.
     *
     * @throws InputException if there is none, or one cannot be read
     */
    public static List<GameRecord> parse(Game game, String text) {
        return of(game, text).toList();
    }

    /**
     * Returns the games of a file: at least one.
     *
     * @throws InputException if there is none, or one cannot be read
     */
    public static List<GameRecord> read(Game game, Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return of(game, in).toList();
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
    }

    /**
     * Starts to read a text.
     *
     * @throws InputException if it holds no game
     */
    public static RecordReader of(Game game, String text) {
        return new RecordReader(game, text);
    }

    /**
     * Starts to read a stream, which the caller closes. If it fails later, {@link #hasNext} and {@link #next} throw an
     * {@link UncheckedIOException}.
     *
     * @throws InputException if it holds no game
     */
    public static RecordReader of(Game game, InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(MAX_BYTES + 1);
        if (bytes.length > MAX_BYTES) {
            throw new InputException("The text is longer than the limit of 256 MiB.");
        }
        return new RecordReader(game, new String(bytes, Encoding.of(bytes, true)));
    }

    public boolean hasNext() {
        return games.hasNext();
    }

    /**
     * Returns the next game.
     *
     * @throws InputException if that game cannot be read. The next call goes on with the one after it
     * @throws java.util.NoSuchElementException at the end
     */
    public GameRecord next() {
        return games.next().get();
    }

    /** Passes over the next game, whether or not it could be read. */
    public void skip() {
        games.next();
    }

    private List<GameRecord> toList() {
        List<GameRecord> records = new ArrayList<>();
        while (hasNext()) {
            records.add(next());
        }
        return List.copyOf(records);
    }

    private static List<Supplier<GameRecord>> gamesOf(Game game, String text) {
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
