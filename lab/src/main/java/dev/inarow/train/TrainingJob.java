package dev.inarow.train;

import dev.inarow.input.InputException;
import dev.inarow.internal.learning.algorithm.Algorithm;
import dev.inarow.internal.learning.grading.QuickGrader;
import dev.inarow.internal.learning.training.CheckpointedRun;
import dev.inarow.internal.learning.training.RunSummary;
import dev.inarow.internal.learning.training.TrainingConfig;
import dev.inarow.job.Monitor;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Trains one or several models to files. Immutable. Each run keeps a checkpoint beside its file, so that the same job
 * goes on from there after it was cancelled or killed.
 *
 * <pre>{@code TrainingJob.of(trainer, Path.of("runs")).withAlgorithms(List.of("q", "td")).withSeeds(5).run()}</pre>
 */
public final class TrainingJob {
    private static final int MAX_SEEDS = 1000;

    private final Trainer trainer;
    private final List<Algorithm> algorithms;
    private final int seeds;
    private final JobFiles.Names names;

    private TrainingJob(Trainer trainer, List<Algorithm> algorithms, int seeds, JobFiles.Names names) {
        this.trainer = trainer;
        this.algorithms = algorithms;
        this.seeds = seeds;
        this.names = names;
    }

    /**
     * Makes a job of one run.
     *
     * @param out the model's file; or a folder, as it must be for several runs, which gets {@code q-1.model} and so on
     */
    public static TrainingJob of(Trainer trainer, Path out) {
        return new TrainingJob(trainer, List.of(), 1, new JobFiles.Names(out, Optional.empty(), false));
    }

    /** Runs each of these in place of the trainer's algorithm, which an empty list leaves as it is. */
    public TrainingJob withAlgorithms(List<String> compared) {
        return new TrainingJob(
                trainer, compared.stream().map(Algorithm::named).distinct().toList(), seeds, names);
    }

    /** Runs each algorithm with so many seeds, from the trainer's on. */
    public TrainingJob withSeeds(int count) {
        if (count < 1 || count > MAX_SEEDS) {
            throw new InputException("--seeds must be from 1 to " + MAX_SEEDS + ", not " + count + ".");
        }
        return new TrainingJob(trainer, algorithms, count, names);
    }

    /** Draws the learning curves on this HTML page, and writes their numbers to a CSV file beside it. */
    public TrainingJob withReport(Path page) {
        return new TrainingJob(
                trainer, algorithms, seeds, new JobFiles.Names(names.out(), Optional.of(page), names.forced()));
    }

    /** Sets whether even the opponent's model, or a file of another kind, may be replaced. By default it may not. */
    public TrainingJob withForce(boolean forced) {
        return new TrainingJob(trainer, algorithms, seeds, new JobFiles.Names(names.out(), names.report(), forced));
    }

    /** Counts the runs, one for each algorithm and seed. */
    public int runs() {
        return Math.max(1, algorithms.size()) * seeds;
    }

    /** Runs as {@link #run(Monitor, Consumer)} does, with nobody watching. */
    public List<TrainingResult> run() throws FileSystemException {
        return run(Monitor.NONE, result -> {});
    }

    /**
     * Does the runs in turn. If the monitor cancels, the run that it stopped is the last in the list.
     *
     * @param listener hears of each run as it ends, on the caller's thread
     * @throws InputException before any training, if the options do not go together, another job has one of the files,
     *     or one would destroy an input or a file of another kind; or if a checkpoint is of other options
     * @throws FileSystemException naming the file that could not be written, with the failure as its cause
     */
    public List<TrainingResult> run(Monitor monitor, Consumer<TrainingResult> listener) throws FileSystemException {
        List<TrainingConfig> configs = trainer.configs(algorithms, seeds);
        try (JobFiles files = new JobFiles(names, configs)) {
            files.claimAll();
            QuickGrader grader = new QuickGrader(configs.get(0).game());
            List<RunSummary> summaries = new ArrayList<>();
            List<TrainingResult> results = new ArrayList<>();
            for (CheckpointedRun run : files.runs()) {
                RunSummary summary = JobFiles.writing(run.file(), () -> run.run(configs.size() > 1, grader, monitor));
                Optional<Path> checkpoint =
                        Optional.of(run.checkpoint()).filter(file -> summary.cancelled() && Files.exists(file));
                TrainingResult result = new TrainingResult(summary, run.file(), checkpoint);
                summaries.add(summary);
                results.add(result);
                listener.accept(result);
                files.writeReport(summaries);
                if (summary.cancelled()) {
                    return List.copyOf(results);
                }
            }
            files.deleteCheckpoints();
            return List.copyOf(results);
        }
    }
}
