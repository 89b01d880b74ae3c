package dev.inarow.record;

import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.internal.record.Points;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/**
 * The formats that games can be saved in. A {@link RecordReader} reads them back.
 *
 * <pre>{@code Files.writeString(Path.of("game.sgf"), RecordFormat.SGF.write(record));}</pre>
 */
public enum RecordFormat {
    /** Smart Game Format. It holds every game, with its spec, set-up, variations, comments, names and result. */
    SGF,

    /** Piskvork's format, which Gomocup uses. It holds the size, the main line's moves with their times, and the names. */
    PSQ;

    /** Finds the format whose extension ends the file's name, in any letter case. */
    public static Optional<RecordFormat> of(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(format -> name.endsWith(format.extension()))
                .findFirst();
    }

    /** Returns {@code .sgf} or {@code .psq}. */
    public String extension() {
        return "." + name().toLowerCase(Locale.ROOT);
    }

    /** Tells whether this format can hold records of the game. */
    public boolean holds(Game game) {
        return this == SGF || (Points.isFlat(game) && game.stonesPerTurn() == 1);
    }

    /** Tells whether this format can hold the position's game, and its set-up if it has one. */
    public boolean holds(Position position) {
        return holds(position.game()) && (this == SGF || !position.isFromSetUp());
    }

    /** Throws an {@link InputException} that says why, unless this format {@linkplain #holds(Game) holds} the game. */
    public void require(Game game) {
        if (!holds(game)) {
            throw new InputException(
                    "A .psq file holds only flat boards with one stone a turn, so " + game + " needs .sgf.");
        }
    }

    /**
     * Returns the text of a file with this one game, to be saved as UTF-8. Joined texts make a file of several games.
     *
     * @throws InputException if this format cannot hold the game or its set-up
     */
    public String write(GameRecord record) {
        require(record.position().game());
        if (!holds(record.position())) {
            throw new InputException(
                    "A .psq file holds only moves from the empty board, so a game from a set-up needs .sgf.");
        }
        return this == SGF ? SgfWriter.write(record) : PsqWriter.write(record);
    }
}
