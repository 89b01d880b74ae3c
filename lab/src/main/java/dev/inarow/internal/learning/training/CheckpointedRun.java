package dev.inarow.internal.learning.training;

import dev.inarow.internal.learning.grading.QuickGrader;
import dev.inarow.internal.learning.model.ModelFile;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.store.FileKind;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** Runs a {@link TrainingRun} to a model's file. It saves checkpoints beside that file, and resumes from one. */
public final class CheckpointedRun {
    public static final FileKind CHECKPOINT = Checkpoint.FORMAT;

    private static final Duration BETWEEN_CHECKPOINTS = Duration.ofSeconds(5);

    /** Saving a large model takes a while, so the run goes on for so many times as long before it saves again. */
    private static final int WORK_PER_SAVING = 30;

    private final TrainingConfig config;
    private final Path file;
    private final Path checkpoint;
    private final boolean forced;

    /** If {@code forced}, a file of another kind that has the checkpoint's name is ignored, and so replaced. */
    public CheckpointedRun(TrainingConfig config, Path file, boolean forced) {
        this.forced = forced;
        this.config = config;
        this.file = file;
        checkpoint = file.resolveSibling(file.getFileName() + ".checkpoint");
    }

    public Path file() {
        return file;
    }

    public Path checkpoint() {
        return checkpoint;
    }

    /**
     * Learns, and writes the model. A cancelled run's model is written only where it replaces nothing. The caller has
     * claimed both files, and deletes the checkpoint when its whole job is done.
     *
     * @param checkpointsAtEnd whether to save a finished run too, so that a job of several need not do it again
     */
    public RunSummary run(boolean checkpointsAtEnd, QuickGrader grader, Monitor monitor) throws IOException {
        BudgetMeter meter = new BudgetMeter(Budget.standard(), monitor);
        boolean resumes = Files.exists(checkpoint) && (!forced || CHECKPOINT.recognises(checkpoint));
        Checkpoint start = resumes ? Checkpoint.read(checkpoint, config) : Checkpoint.blank(config);
        TrainingRun run = new TrainingRun(config, start, grader, meter, point -> {});
        Duration nextSaving = BETWEEN_CHECKPOINTS;
        try (run) {
            while (run.playRound()) {
                if (meter.elapsed().compareTo(nextSaving) >= 0 && !run.isMidRound() && !meter.isSpent()) {
                    Duration taken = run.saveCheckpoint(checkpoint);
                    nextSaving = meter.elapsed().plus(BETWEEN_CHECKPOINTS).plus(taken.multipliedBy(WORK_PER_SAVING));
                }
            }
        }
        // An interrupt cancels the run, but it would also close the files that keep its work.
        boolean wasInterrupted = Thread.interrupted();
        try {
            finish(run, checkpointsAtEnd);
        } finally {
            if (wasInterrupted) {
                Thread.currentThread().interrupt();
            }
        }
        return run.summary();
    }

    private void finish(TrainingRun run, boolean checkpointsAtEnd) throws IOException {
        if (!run.isFinished() && !run.isMidRound()) {
            run.saveCheckpoint(checkpoint);
        }
        run.addLastPoint();
        if (run.isFinished() && checkpointsAtEnd) {
            run.saveCheckpoint(checkpoint);
        }
        if (run.isFinished() || !Files.exists(file)) {
            ModelFile.write(run.model(), file);
        }
    }
}
