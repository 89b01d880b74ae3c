package dev.inarow.internal.dataset;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.inarow.input.InputException;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.store.OutputFile;
import dev.inarow.internal.runtime.store.SafeFile;
import dev.inarow.internal.runtime.store.StoredFile;
import dev.inarow.internal.text.Wording;
import dev.inarow.job.Budget;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** Writes a data set to a file that appears only when it is whole. The lines grow in FILE.part, and FILE.job says whose. */
public final class DatasetFile {
    private static final StoredFile JOB = new StoredFile("dataset-job", 1);

    private final Dataset dataset;
    private final @Nullable ClusterOptions spread;
    private final Path file;
    private final Path part;
    private final Path job;

    /** Parquet needs a cluster. */
    public DatasetFile(Dataset dataset, Path file, @Nullable ClusterOptions spread) {
        this.spread = spread;
        this.dataset = dataset;
        this.file = file;
        part = file.resolveSibling(file.getFileName() + ".part");
        job = file.resolveSibling(file.getFileName() + ".job");
    }

    /** Goes on from where an earlier call for the same data set stopped. */
    public Dataset.Outcome write(Consumer<String> notices, Budget budget, BudgetMeter meter) throws IOException {
        try (OutputFile output = OutputFile.claim(file, DatasetKind.DATA_SET)) {
            Dataset.Outcome outcome = writePart(notices, budget, meter);
            if (outcome.complete()) {
                finish(output);
            }
            return outcome;
        }
    }

    private Dataset.Outcome writePart(Consumer<String> notices, Budget budget, BudgetMeter meter) throws IOException {
        claimPart();
        long linesDone = keepWholeLines();
        Dataset.Outcome outcome;
        try (Writer out = Files.newBufferedWriter(part, US_ASCII, APPEND)) {
            outcome = dataset.write(linesDone, line -> append(out, line), notices, spread, budget, meter);
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        } catch (InputException refusal) {
            if (linesDone == 0 && dataset.label() != Label.VALUE && spread == null) {
                forget();
            }
            throw refusal;
        }
        return outcome;
    }

    private void claimPart() throws IOException {
        if (Files.exists(part)) {
            StoredFile.Contents saved = Files.exists(job) ? JOB.read(job) : null;
            if (saved == null
                    || !saved.spec().equals(dataset.rules().spec())
                    || !saved.text().equals(dataset.signature())) {
                throw new InputException(part + " holds unfinished work on "
                        + (saved == null ? "something else" : saved.spec() + " " + Wording.quote(saved.text(), 200))
                        + ". Finish that, delete the file, or choose another name.");
            }
        }
        JOB.write(job, dataset.rules().spec(), dataset.signature().getBytes(US_ASCII));
    }

    /** A kill may have left half a line. */
    private long keepWholeLines() throws IOException {
        long lines = 0;
        long length = 0;
        try (FileChannel channel = FileChannel.open(part, CREATE, WRITE);
                InputStream in = new BufferedInputStream(Files.newInputStream(part))) {
            long read = 0;
            for (int letter = in.read(); letter > 0; letter = in.read()) {
                read++;
                lines += letter == '\n' ? 1 : 0;
                length = letter == '\n' ? read : length;
            }
            channel.truncate(length);
        }
        return lines;
    }

    private void append(Writer out, String line) {
        try {
            out.append(line).append('\n');
            // A solver's label may have taken long.
            if (dataset.label() == Label.VALUE) {
                out.flush();
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private void finish(OutputFile output) throws IOException {
        Path draft = SafeFile.draftOf(part);
        try {
            if (dataset.format() == Format.PARQUET) {
                Objects.requireNonNull(spread).cluster().toParquet(part, draft);
            } else if (file.toString().toLowerCase(Locale.ROOT).endsWith(".gz")) {
                // On a full disk the packer fails before it has closed the file.
                try (OutputStream packed = Files.newOutputStream(draft);
                        OutputStream out = new GZIPOutputStream(packed, 1 << 16)) {
                    Files.copy(part, out);
                }
            }
            SafeFile.move(Files.exists(draft) ? draft : part, output.path());
        } finally {
            Files.deleteIfExists(draft);
        }
        forget();
    }

    private void forget() throws IOException {
        Files.deleteIfExists(part);
        Files.deleteIfExists(job);
    }
}
