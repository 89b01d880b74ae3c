package dev.inarow.cli;

import dev.inarow.input.InputException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The game, and the position or positions that a command is asked about. */
final class PositionOptions extends StartOptions {
    @Option(
            names = "--batch",
            paramLabel = "FILE",
            description = "Answer for each line of the file; - is standard input.")
    private @Nullable Path batch;

    @Option(names = "--expect", description = "With --batch: check the answer against each line's last word.")
    private boolean expect;

    boolean expect() {
        return expect;
    }

    /** Returns the batch's file, or null if the position is on the command line. */
    @Nullable
    Path batch() {
        if (batch == null && expect) {
            throw new InputException("--expect needs --batch FILE, whose lines end in the expected answers.");
        }
        if (batch != null) {
            refuseBeside("--batch");
        }
        return batch;
    }
}
