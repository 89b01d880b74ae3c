package dev.inarow.train;

import dev.inarow.game.Game;
import dev.inarow.internal.learning.training.RunSummary;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** How one run of a {@link TrainingJob} ended. Immutable. {@link TrainedModel#load} opens its {@link #file}. */
public final class TrainingResult {
    private final RunSummary run;
    private final Path file;
    private final Optional<Path> checkpoint;

    TrainingResult(RunSummary run, Path file, Optional<Path> checkpoint) {
        this.run = run;
        this.file = file;
        this.checkpoint = checkpoint;
    }

    public Game game() {
        return run.config().game();
    }

    public String algorithm() {
        return run.config().algorithm().word();
    }

    public long seed() {
        return run.config().seed();
    }

    /** Returns the model's file. A cancelled run writes it only if that replaces nothing. */
    public Path file() {
        return file;
    }

    /** Returns the learning curve, which is never empty. Its last point is of the final model. */
    public List<CurvePoint> curve() {
        return run.curve().stream().map(CurvePoint::new).toList();
    }

    /** Tells whether the model is a table, and not a network. */
    public boolean isTabular() {
        return run.config().algorithm().isTabular();
    }

    /** Counts the positions of a table, or the entries in use of a network. */
    public long states() {
        return run.states();
    }

    /** Tells whether the table has run out of memory, and so takes no new positions. */
    public boolean isTableFull() {
        return run.tableFull();
    }

    /** False if the run was cancelled, or if value iteration ended while its values were still changing. */
    public boolean isComplete() {
        return !run.cancelled() && !run.unconverged();
    }

    public boolean isCancelled() {
        return run.cancelled();
    }

    /** Returns the file from which a cancelled run will go on, unless it was stopped before it could save one. */
    public Optional<Path> checkpoint() {
        return checkpoint;
    }

    /** Counts the games that came from an earlier run's checkpoint. */
    public long resumedAt() {
        return run.resumedAt();
    }

    @Override
    public String toString() {
        return algorithm() + " with seed " + seed() + ", " + new CurvePoint(run.last());
    }
}
