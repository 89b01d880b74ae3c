package dev.inarow.internal.record;

import dev.inarow.game.Game;
import dev.inarow.input.InputException;
import dev.inarow.internal.bridge.Bridge;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The formats that games are saved in. */
public enum RecordFormat {
    SGF,
    PSQ;

    /** Goes by the end of the file's name. */
    public static Optional<RecordFormat> of(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(format -> name.endsWith(format.extension()))
                .findFirst();
    }

    public String extension() {
        return "." + name().toLowerCase(Locale.ROOT);
    }

    public boolean holds(Game game) {
        return this == SGF || (Points.isFlat(game) && Bridge.rulesOf(game).stonesPerTurn() == 1);
    }

    public void require(Game game) {
        if (!holds(game)) {
            throw new InputException(
                    "A .psq file holds only flat boards with one stone a turn, so " + game + " needs .sgf.");
        }
    }

    public String write(GameRecord record) {
        require(record.position().game());
        return this == SGF ? SgfWriter.write(record) : PsqWriter.write(record);
    }
}
