package dev.inarow.train;

import dev.inarow.internal.learning.curve.CurvePage;
import dev.inarow.internal.learning.model.ModelAgentFactory;
import dev.inarow.internal.learning.model.ModelFile;
import dev.inarow.internal.learning.training.CheckpointedRun;
import dev.inarow.internal.learning.training.RunSummary;
import dev.inarow.internal.learning.training.TrainingConfig;
import dev.inarow.internal.runtime.store.FileKind;
import dev.inarow.internal.runtime.store.OutputFile;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The files of a {@link TrainingJob}. All are claimed before the first run, so that no work ends in a refusal. */
final class JobFiles implements Closeable {
    /** What the user said about files. */
    record Names(Path out, Optional<Path> report, boolean forced) {}

    interface FileWork<T> {
        T run() throws IOException;
    }

    private record ReportFiles(OutputFile page, OutputFile numbers) {}

    private final Names names;
    private final List<Path> inputs;
    private final List<CheckpointedRun> runs;
    private final List<OutputFile> claims = new ArrayList<>();
    private @Nullable ReportFiles report;

    JobFiles(Names names, List<TrainingConfig> configs) {
        this.names = names;
        inputs = configs.get(0).opponent().flatMap(ModelAgentFactory::fileReadBy).stream()
                .toList();
        boolean isFolder = configs.size() > 1 || Files.isDirectory(names.out());
        runs = configs.stream()
                .map(config -> new CheckpointedRun(
                        config,
                        isFolder
                                ? names.out().resolve(config.algorithm().word() + "-" + config.seed() + ".model")
                                : names.out(),
                        names.forced()))
                .toList();
    }

    /** Makes a failure name the user's file, where it might name a temporary one, or none. */
    static <T> T writing(Path file, FileWork<T> work) throws FileSystemException {
        try {
            return work.run();
        } catch (IOException failure) {
            FileSystemException named = new FileSystemException(file.toString(), null, failure.getMessage());
            named.initCause(failure);
            throw named;
        }
    }

    List<CheckpointedRun> runs() {
        return runs;
    }

    void claimAll() throws FileSystemException {
        if (runs.size() > 1) {
            writing(names.out(), () -> Files.createDirectories(names.out()));
        }
        for (CheckpointedRun run : runs) {
            claim(run.file(), ModelFile.FORMAT);
            claim(run.checkpoint(), CheckpointedRun.CHECKPOINT);
        }
        if (names.report().isPresent()) {
            Path page = names.report().get();
            String stem = String.valueOf(page.getFileName()).replaceFirst("(?i)\\.html?$", "");
            report = new ReportFiles(
                    claim(page, CurvePage.PAGE), claim(page.resolveSibling(stem + ".csv"), CurvePage.CSV));
        }
    }

    private OutputFile claim(Path file, FileKind kind) throws FileSystemException {
        OutputFile claim = writing(file, () -> OutputFile.claim(file, kind, inputs, names.forced()));
        claims.add(claim);
        return claim;
    }

    void writeReport(List<RunSummary> summaries) throws FileSystemException {
        ReportFiles files = report;
        if (files != null) {
            writing(files.page().path(), () -> {
                files.numbers().write(CurvePage.csv(summaries));
                files.page().write(CurvePage.html(summaries));
                return files;
            });
        }
    }

    void deleteCheckpoints() throws FileSystemException {
        for (CheckpointedRun run : runs) {
            writing(run.checkpoint(), () -> Files.deleteIfExists(run.checkpoint()));
        }
    }

    @Override
    public void close() {
        claims.forEach(OutputFile::close);
    }
}
