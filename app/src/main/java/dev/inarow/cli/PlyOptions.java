package dev.inarow.cli;

import dev.inarow.internal.census.StoredSweep;
import dev.inarow.internal.cluster.Cluster;
import dev.inarow.internal.runtime.store.JobFolder;
import dev.inarow.terminal.Terminal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a job that goes through all positions runs, and where it keeps their plies. */
final class PlyOptions extends SparkOptions {
    interface Job {
        ExitCode run(Cluster cluster, JobFolder plies) throws IOException;
    }

    @Option(
            names = "--checkpoint",
            paramLabel = "FOLDER",
            description = "Keep the plies here, and go on from the last whole one. A data set needs --spark for it.")
    private @Nullable Path checkpoint;

    @Nullable
    Path checkpoint() {
        return checkpoint;
    }

    /** Tells whether the job is for Spark, and refuses a checkpoint if it is not. */
    boolean wantSpark() {
        if (checkpoint != null) {
            requireFor("--checkpoint");
        }
        return isGiven();
    }

    ExitCode run(Terminal terminal, String spec, boolean folded, Job job) {
        return Checkpoints.with(checkpoint, spec, StoredSweep.jobName(folded), plies -> {
            try (Cluster cluster = connect(terminal)) {
                return job.run(cluster, plies);
            } catch (UncheckedIOException failure) {
                throw failure.getCause();
            }
        });
    }
}
