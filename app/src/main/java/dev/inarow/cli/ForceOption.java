package dev.inarow.cli;

import dev.inarow.internal.runtime.store.FileKind;
import dev.inarow.internal.runtime.store.OutputFile;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The option of every command that writes a file. The command claims its files through it before the work starts. */
final class ForceOption {
    @Option(names = "--force", description = "Replace a file even if it is an input, or of another kind.")
    private boolean force;

    boolean isGiven() {
        return force;
    }

    /** Open it inside {@code Terminal.finishing}, so that Ctrl-C leaves no lock file behind. */
    Claims claims() {
        return new Claims(force);
    }

    /** The files that one run of a command holds. */
    static final class Claims implements Closeable {
        private final List<OutputFile> held = new ArrayList<>();
        private final boolean force;

        private Claims(boolean force) {
            this.force = force;
        }

        /** An input of {@code -} is whatever file standard input comes from. */
        OutputFile add(Path file, FileKind kind, Path... inputs) {
            List<Path> read = Stream.of(inputs)
                    .map(input -> input.toString().equals("-") ? Path.of("/dev/stdin") : input)
                    .toList();
            try {
                OutputFile claim = OutputFile.claim(file, kind, read, force);
                held.add(claim);
                return claim;
            } catch (IOException failure) {
                throw FileProblems.cannot("write", file, failure);
            }
        }

        @Override
        public void close() {
            held.forEach(OutputFile::close);
        }
    }
}
