package dev.inarow.internal.solver.core;

import dev.inarow.input.InputException;
import dev.inarow.internal.runtime.store.JobFolder;
import dev.inarow.internal.runtime.store.StoredFile;
import dev.inarow.job.Monitor;
import dev.inarow.job.Progress;
import java.io.DataInput;
import java.io.IOException;
import java.io.StreamCorruptedException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;

/**
 * Lets a solve survive a stop, by saving its tables now and then. An entry is true whenever it was made, so any
 * moment will do. A new search that begins with those entries is soon back where the old one was.
 */
public final class TableCheckpoint {
    private static final StoredFile SNAPSHOT = new StoredFile("snapshot", 1);

    private static final Duration FIRST_SAVE = Duration.ofSeconds(5);

    /** Large tables are saved less often, so that it takes at most a thirtieth of the time. */
    private static final int WORK_PER_SAVE = 30;

    private final Path file;
    private final String spec;
    private final long memory;
    private final List<SavableTable> tables;
    private long savedNodes;

    /** Fills the tables with what an earlier run saved in the folder, if one did. They must be as yet unused. */
    public TableCheckpoint(JobFolder folder, String spec, long memory, List<SavableTable> tables) throws IOException {
        file = folder.path().resolve(SNAPSHOT.noun());
        this.spec = spec;
        this.memory = memory;
        this.tables = tables;
        savedNodes = Files.exists(file) ? read(file, this::restore) : 0;
    }

    /** Returns the memory that the folder's tables were made with, if it has any. */
    public static OptionalLong memoryIn(Path folder) throws IOException {
        Path file = folder.resolve(SNAPSHOT.noun());
        return Files.exists(file) ? OptionalLong.of(read(file, (spec, in) -> readMemory(in))) : OptionalLong.empty();
    }

    private static long read(Path file, StoredFile.LargeBodyReader<Long> reader) throws IOException {
        try {
            return SNAPSHOT.readLarge(file, reader);
        } catch (InputException refusal) {
            throw StoredFile.withRemedy(refusal, "the solve starts again");
        }
    }

    private static long readMemory(DataInput in) throws IOException {
        long memory = in.readLong();
        if (memory <= 0) {
            throw new StreamCorruptedException("no memory");
        }
        return memory;
    }

    private long restore(String found, DataInput in) throws IOException {
        if (!found.equals(spec) || readMemory(in) != memory) {
            throw new InputException(file + " holds the tables of another solve.");
        }
        long nodes = in.readLong();
        try {
            for (SavableTable table : tables) {
                table.restore(in);
            }
        } catch (IndexOutOfBoundsException garbled) {
            throw SNAPSHOT.damaged(file.toString(), "it names cells or lines that the board lacks");
        }
        return nodes;
    }

    /** Counts the nodes of all runs, up to the last save. */
    public long savedNodes() {
        return savedNodes;
    }

    /** Saves the tables after so many nodes of all runs. */
    public void save(long nodes) throws IOException {
        SNAPSHOT.writeLargeInJobFolder(file, spec, out -> {
            out.writeLong(memory);
            out.writeLong(nodes);
            for (SavableTable table : tables) {
                table.save(out);
            }
        });
        savedNodes = nodes;
    }

    /** Returns a monitor for one run, which saves the tables as it hears of progress, and passes that on. */
    public Monitor savingFor(Monitor monitor) {
        long earlierNodes = savedNodes;
        return new Monitor() {
            private Duration nextSave = FIRST_SAVE;

            @Override
            public boolean isCancelled() {
                return monitor.isCancelled();
            }

            @Override
            public void onProgress(Progress progress) {
                monitor.onProgress(progress);
                if (progress.elapsed().compareTo(nextSave) >= 0) {
                    long started = System.nanoTime();
                    try {
                        save(earlierNodes + progress.nodes());
                    } catch (IOException failure) {
                        throw new UncheckedIOException(failure);
                    }
                    nextSave = progress.elapsed()
                            .plus(FIRST_SAVE)
                            .plusNanos(WORK_PER_SAVE * (System.nanoTime() - started));
                }
            }
        };
    }
}
