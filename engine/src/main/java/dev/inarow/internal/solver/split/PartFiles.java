package dev.inarow.internal.solver.split;

import dev.inarow.input.InputException;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.board.Start;
import dev.inarow.internal.runtime.store.JobFolder;
import dev.inarow.internal.runtime.store.StoredFile;
import dev.inarow.internal.solver.prover.lines.LineState;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The parts of a solve in its folder, a file each, numbered in the order in which they were finished. */
final class PartFiles {
    private static final StoredFile PART = new StoredFile("solve-part", 1);

    private final Rules rules;
    private final Start start;
    private final JobFolder folder;
    private final List<Path> earlier;
    private long last;

    PartFiles(Rules rules, Start start, JobFolder folder) throws IOException {
        this.rules = rules;
        this.start = start;
        this.folder = folder;
        earlier = folder.files().stream()
                .filter(file -> file.getFileName().toString().matches("\\d{9}\\.part"))
                .toList();
        last = earlier.isEmpty()
                ? 0
                : Long.parseLong(earlier.get(earlier.size() - 1).getFileName().toString(), 0, 9, 10);
    }

    /** Lists the files that earlier runs left. */
    List<Path> earlier() {
        return earlier;
    }

    Path add(SplitPart part) throws IOException {
        Path file = folder.path().resolve(String.format(Locale.ROOT, "%09d.part", ++last));
        PART.writeInJobFolder(file, rules.spec(), part.toBytes());
        return file;
    }

    SplitPart read(Path file) throws IOException {
        try {
            return parse(file);
        } catch (InputException refusal) {
            throw new InputException(
                    refusal.getMessage() + " Without that file, the same command does that part again.", refusal);
        }
    }

    private SplitPart parse(Path file) throws IOException {
        StoredFile.Contents contents = PART.read(file);
        if (!contents.spec().equals(rules.spec())) {
            throw new InputException(file + " is a part of " + contents.spec() + ", not of " + rules.spec() + ".");
        }
        try {
            SplitPart part = SplitPart.read(contents.body(), start);
            if (!isOnTheBoard(part)) {
                throw PART.damaged(file.toString(), "its moves are wrong");
            }
            return part;
        } catch (BufferUnderflowException | IndexOutOfBoundsException garbled) {
            throw PART.damaged(file.toString(), "its lengths are wrong");
        }
    }

    private boolean isOnTheBoard(SplitPart part) {
        int[] cells = Stream.of(
                        IntStream.range(0, start.stoneCount()).map(start::cellAt),
                        part.question().moves().stream().filter(cell -> cell != LineState.PASS),
                        Arrays.stream(part.moves()))
                .flatMapToInt(list -> list)
                .toArray();
        return Arrays.stream(cells)
                        .filter(cell -> cell >= 0 && cell < rules.grid().size())
                        .distinct()
                        .count()
                == cells.length;
    }
}
