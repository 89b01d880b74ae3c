package dev.inarow.cli;

import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.record.GameRecord;
import dev.inarow.terminal.Terminal;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The game, and the position or positions that a command is asked about: on the command line, in a batch or in a record. */
final class PositionOptions extends StartOptions {
    @Option(
            names = "--batch",
            paramLabel = "FILE",
            description = "Answer for each line of the file; - is standard input.")
    private @Nullable Path batch;

    @Option(names = "--expect", description = "With --batch: check the answer against each line's last word.")
    private boolean expect;

    @Option(
            names = "--record",
            paramLabel = "FILE",
            description = "A saved game: .sgf, .psq, .rec, .rif, .pos or .lib; - is standard input.")
    private @Nullable Path record;

    @Option(
            names = "--game-number",
            paramLabel = "N",
            description = "With --record: this game of the file, counted from 1.")
    private @Nullable Integer gameNumber;

    @Option(
            names = "--ply",
            paramLabel = "N",
            description = "With --record: the position after N moves (default: all).")
    private @Nullable Integer ply;

    private final Terminal terminal;

    PositionOptions(Terminal terminal) {
        this.terminal = terminal;
    }

    boolean expect() {
        return expect;
    }

    /** Returns the batch's file, or null if there is no batch. */
    @Nullable
    Path batch() {
        if (batch == null && expect) {
            throw new InputException("--expect needs --batch FILE, whose lines end in the expected answers.");
        }
        if (batch != null && record != null) {
            throw new InputException("--batch and --record each name the file to read, so give one.");
        }
        if (record == null && (ply != null || gameNumber != null)) {
            throw new InputException(
                    (ply != null ? "--ply" : "--game-number") + " picks from saved games, so it needs --record FILE.");
        }
        if (batch != null) {
            refusePosition("--batch");
        }
        return batch;
    }

    Optional<RecordFile> recordFile(Game game) {
        return Optional.ofNullable(record).map(file -> {
            refuseBeside("--record");
            return new RecordFile(file, game, terminal);
        });
    }

    OptionalInt gameNumber() {
        return gameNumber == null ? OptionalInt.empty() : OptionalInt.of(gameNumber);
    }

    /** Returns the position of a saved game that {@code --ply} picks. */
    Position positionIn(GameRecord saved) {
        return ply == null ? saved.position() : saved.positionAfter(ply);
    }

    @Override
    Position position(Game game) {
        return recordFile(game)
                .map(file -> positionIn(gameNumber == null ? file.onlyGame() : file.game(gameNumber)))
                .orElseGet(() -> super.position(game));
    }
}
