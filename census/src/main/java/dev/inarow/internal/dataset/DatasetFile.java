package dev.inarow.internal.dataset;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.inarow.input.InputException;
import dev.inarow.internal.cluster.ClusterOptions;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.store.OutputFile;
import dev.inarow.internal.runtime.store.SafeFile;
import dev.inarow.internal.runtime.store.StoredFile;
import dev.inarow.internal.text.Wording;
import dev.inarow.job.Budget;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes a data set to a file that appears only when it is whole. The lines grow in FILE.part, and FILE.job says which
 * data set they belong to.
 */
public final class DatasetFile {
    private static final StoredFile JOB = new StoredFile("dataset-job", 1);
    private static final int BLOCK_BYTES = 1 << 20;

    private final DatasetPlan dataset;
    private final @Nullable ClusterOptions cluster;
    private final Path file;
    private final Path part;
    private final Path job;

    /** Parquet needs a cluster. */
    public DatasetFile(DatasetPlan dataset, Path file, @Nullable ClusterOptions cluster) {
        this.cluster = cluster;
        this.dataset = dataset;
        this.file = file;
        part = file.resolveSibling(file.getFileName() + ".part");
        job = file.resolveSibling(file.getFileName() + ".job");
    }

    /** Goes on from where an earlier call for the same data set stopped. */
    public DatasetPlan.Written write(Consumer<String> notices, Budget budget, BudgetMeter meter) throws IOException {
        try (OutputFile output = OutputFile.claim(file, DatasetKind.DATA_SET)) {
            DatasetPlan.Written written = writePart(notices, budget, meter);
            return new DatasetPlan.Written(written.rows(), written.complete() && finish(output, meter));
        }
    }

    private DatasetPlan.Written writePart(Consumer<String> notices, Budget budget, BudgetMeter meter)
            throws IOException {
        DatasetPlan plan = claimPart(notices);
        long linesDone = keepWholeLines();
        try (Writer out = Files.newBufferedWriter(part, US_ASCII, APPEND)) {
            return plan.write(linesDone, line -> append(out, line), notices, cluster, budget, meter);
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        } catch (InputException refusal) {
            // Rows that took no solver and no cluster are cheap to make again, and the options will have to change.
            if (linesDone == 0 && dataset.label() != RowLabel.VALUE && cluster == null) {
                deleteWorkFiles();
            }
            throw refusal;
        }
    }

    /** Returns the plan that the part's rows follow. One that was begun without move values is finished without. */
    private DatasetPlan claimPart(Consumer<String> notices) throws IOException {
        if (!Files.exists(part)) {
            JOB.write(job, dataset.game().spec(), dataset.signature().getBytes(US_ASCII));
            return dataset;
        }
        StoredFile.Contents saved = Files.exists(job) ? JOB.read(job) : null;
        if (saved != null && saved.spec().equals(dataset.game().spec())) {
            if (saved.text().equals(dataset.signature())) {
                return dataset;
            }
            if (saved.text().equals(dataset.withoutMoveValues().signature())) {
                notices.accept(part + " was begun without the field moveValues, so no row will have it."
                        + " To get it, delete that file and start again.");
                return dataset.withoutMoveValues();
            }
        }
        throw new InputException(part + " holds unfinished work on "
                + (saved == null ? "something else" : saved.spec() + " " + Wording.quote(saved.text(), 200))
                + ". Finish that, delete the file, or choose another name.");
    }

    /** Cuts off the half line that a kill may have left, or the zeros that a crash may have, and counts the lines. */
    private long keepWholeLines() throws IOException {
        long lines = 0;
        long length = 0;
        try (FileChannel channel = FileChannel.open(part, CREATE, READ, WRITE)) {
            ByteBuffer block = ByteBuffer.allocate(BLOCK_BYTES);
            byte[] bytes = block.array();
            for (long start = 0; channel.read(block.clear()) > 0; start += block.position()) {
                int at = 0;
                for (; at < block.position() && bytes[at] != 0; at++) {
                    if (bytes[at] == '\n') {
                        lines++;
                        length = start + at + 1;
                    }
                }
                if (at < block.position()) {
                    break;
                }
            }
            channel.truncate(length);
        }
        return lines;
    }

    private void append(Writer out, String line) {
        try {
            out.append(line).append('\n');
            // A label that the solver found is too dear to lose in a buffer.
            if (dataset.label() == RowLabel.VALUE) {
                out.flush();
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Puts the file in place, and tells whether the budget allowed that. */
    private boolean finish(OutputFile output, BudgetMeter meter) throws IOException {
        Path draft = SafeFile.draftOf(part);
        try {
            if (dataset.format() == RowFormat.PARQUET) {
                Objects.requireNonNull(cluster).cluster().toParquet(part, draft);
            } else if (file.toString().toLowerCase(Locale.ROOT).endsWith(".gz") && !gzipPart(draft, meter)) {
                return false;
            }
            SafeFile.move(Files.exists(draft) ? draft : part, output.path());
        } finally {
            Files.deleteIfExists(draft);
        }
        deleteWorkFiles();
        return true;
    }

    private boolean gzipPart(Path target, BudgetMeter meter) throws IOException {
        meter.note("compressing");
        // On a full disk GZIPOutputStream fails before it has closed the file, so that is a resource of its own.
        try (InputStream in = Files.newInputStream(part);
                OutputStream packed = Files.newOutputStream(target);
                OutputStream out = new GZIPOutputStream(packed, 1 << 16)) {
            // The first block is written whatever the budget, so that a small file is always finished.
            out.write(in.readNBytes(BLOCK_BYTES));
            for (byte[] block = in.readNBytes(BLOCK_BYTES); block.length > 0; block = in.readNBytes(BLOCK_BYTES)) {
                if (meter.isSpent()) {
                    return false;
                }
                out.write(block);
            }
        }
        return true;
    }

    private void deleteWorkFiles() throws IOException {
        Files.deleteIfExists(part);
        Files.deleteIfExists(job);
    }
}
