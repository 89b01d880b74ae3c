package dev.inarow.cli;

import dev.inarow.batch.BatchReader;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.internal.text.Wording;
import dev.inarow.terminal.Terminal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Reads a list of positions that is needed whole, so that one bad line refuses the file. */
final class PositionFile {
    static final int MAX_POSITIONS = 1_000_000;

    private PositionFile() {}

    static List<Position> read(Terminal terminal, Path file, Function<BatchReader.Line, Position> reader) {
        List<Position> positions = new ArrayList<>();
        try (InputStream in = terminal.open(file)) {
            BatchReader lines = new BatchReader(in, () -> {});
            for (BatchReader.Line line = lines.next(); line != null; line = lines.next()) {
                try {
                    positions.add(reader.apply(line));
                } catch (InputException refusal) {
                    throw new InputException(file + ", line " + line.number() + ": " + refusal.getMessage(), refusal);
                }
                if (positions.size() > MAX_POSITIONS) {
                    throw new InputException(
                            file + " has more than the limit of " + Wording.count(MAX_POSITIONS, "position") + ".");
                }
            }
        } catch (IOException failure) {
            throw FileProblems.cannot("read", file, failure);
        }
        if (positions.isEmpty()) {
            throw new InputException(file + " holds no positions.");
        }
        return positions;
    }
}
