package dev.inarow.internal.learning.training;

import dev.inarow.agent.Agent;
import dev.inarow.internal.learning.algorithm.Algorithm;
import dev.inarow.internal.learning.grading.QuickGrader;
import dev.inarow.internal.learning.model.Model;
import dev.inarow.internal.learning.model.ModelAgent;
import dev.inarow.internal.learning.model.ModelFile;
import dev.inarow.internal.learning.model.ValueTable;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.store.OutputFile;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.play.Agents;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** One run, from nothing or from its checkpoint, to a model's file. */
public final class Training {
    private static final int POINTS = 25;
    private static final int BAR_LENGTH = 20;
    private static final Duration BETWEEN_CHECKPOINTS = Duration.ofSeconds(5);

    /** Saving a large model takes a while, so the run goes on for so many times as long before it saves again. */
    private static final int WORK_PER_SAVING = 30;

    /**
     * How a run ended.
     *
     * @param cancelled it has left a checkpoint
     * @param unsettled value iteration ran out of sweeps or time while its values were still changing
     * @param resumedAt the games that an earlier checkpoint held
     */
    public record Outcome(
            TrainingConfig course,
            Path file,
            long states,
            boolean tableFull,
            List<CurvePoint> curve,
            boolean cancelled,
            boolean unsettled,
            long resumedAt) {
        public boolean complete() {
            return !cancelled && !unsettled;
        }

        public CurvePoint last() {
            return curve.get(curve.size() - 1);
        }
    }

    private final TrainingConfig course;
    private final QuickGrader yardstick;
    private final BudgetMeter meter;
    private final Model model;
    private final Rounds rounds;
    private final List<CurvePoint> curve = new ArrayList<>();
    private long games;
    private Duration time;

    /** A round was broken off, so there is no going on from here as an unbroken run would. */
    private boolean isMidRound;

    private Training(TrainingConfig course, Checkpoint start, QuickGrader yardstick, Monitor monitor) {
        this.course = course;
        this.yardstick = yardstick;
        meter = new BudgetMeter(Budget.standard(), monitor);
        model = start.model();
        rounds = new Rounds(course, model);
        games = start.games();
        time = start.time();
        curve.addAll(start.curve());
    }

    public static Path checkpointOf(Path modelFile) {
        return modelFile.resolveSibling(modelFile.getFileName() + ".checkpoint");
    }

    /** Refuses now what could only fail after the work: a file that may not be written, or an opponent that does not exist. */
    public static void check(TrainingConfig course, Path file) throws IOException {
        OutputFile.claim(checkpointOf(file), Checkpoint.FORMAT).close();
        course.opponent().ifPresent(spec -> Agents.of(spec, course.game()).close());
    }

    /**
     * Learns, and writes the model. One that was cancelled half-way is written only where it replaces nothing.
     *
     * @param keepsCheckpoint whether to leave one at the end too, so that a longer job need not do this run again
     */
    public static Outcome run(
            TrainingConfig course, Path file, boolean keepsCheckpoint, QuickGrader yardstick, Monitor monitor)
            throws IOException {
        try (OutputFile output = OutputFile.claim(file, ModelFile.FORMAT)) {
            check(course, file);
            return runClaimed(course, file, output, keepsCheckpoint, yardstick, monitor);
        }
    }

    private static Outcome runClaimed(
            TrainingConfig course,
            Path file,
            OutputFile output,
            boolean keepsCheckpoint,
            QuickGrader yardstick,
            Monitor monitor)
            throws IOException {
        Path checkpoint = checkpointOf(file);
        Checkpoint start = Files.exists(checkpoint) ? Checkpoint.read(checkpoint, course) : Checkpoint.blank(course);
        Training training = new Training(course, start, yardstick, monitor);
        boolean finished = training.learnAndSave(checkpoint);
        if (!training.isMidRound && (!finished || keepsCheckpoint)) {
            training.save(checkpoint);
        }
        training.addPoint();
        if (finished || !Files.exists(file)) {
            ModelFile.write(training.model, output.path());
        }
        if (finished && !keepsCheckpoint) {
            Files.deleteIfExists(checkpoint);
        }
        boolean full = training.model instanceof ValueTable table && table.isFull();
        boolean unsettled = finished && course.algorithm() == Algorithm.VALUE_ITERATION && !training.rounds.isDone();
        return new Outcome(
                course,
                file,
                training.model.states(),
                full,
                List.copyOf(training.curve),
                !finished,
                unsettled,
                start.games());
    }

    /** Learns with no file, and tells the listener each point of the curve. If cancelled, it returns the model so far. */
    public static Model inMemory(TrainingConfig course, Monitor monitor, Consumer<CurvePoint> listener) {
        Training training = new Training(course, Checkpoint.blank(course), new QuickGrader(course.game()), monitor);
        int told = 0;
        for (boolean goesOn = true; goesOn; ) {
            goesOn = training.playRound();
            if (!goesOn) {
                training.addPoint();
            }
            for (; told < training.curve.size(); told++) {
                listener.accept(training.curve.get(told));
            }
        }
        return training.model;
    }

    /** Returns false if it was cancelled. */
    private boolean learnAndSave(Path checkpoint) throws IOException {
        Duration nextSaving = BETWEEN_CHECKPOINTS;
        while (playRound()) {
            if (meter.elapsed().compareTo(nextSaving) >= 0 && !isMidRound) {
                Duration before = meter.elapsed();
                save(checkpoint);
                nextSaving = meter.elapsed()
                        .plus(BETWEEN_CHECKPOINTS)
                        .plus(meter.elapsed().minus(before).multipliedBy(WORK_PER_SAVING));
            }
        }
        return isFinished();
    }

    private boolean isFinished() {
        return progress() >= 1 || rounds.isDone();
    }

    /** Returns false, and plays nothing, once the run is finished or cancelled. */
    private boolean playRound() {
        if (isFinished()) {
            return false;
        }
        double progress = progress();
        // Points crowd at the start, where a curve is steep.
        if (progress >= Math.pow((double) curve.size() / POINTS, 2)
                || course.algorithm() == Algorithm.VALUE_ITERATION) {
            addPoint();
        }
        meter.note(standing(progress));
        if (meter.isSpent()) {
            return false;
        }
        Budget left = course.time()
                .map(all -> Budget.standard().withTime(all.minus(time)))
                .orElse(Budget.standard());
        BudgetMeter round = new BudgetMeter(left, meter.asMonitor());
        long played = rounds.play(games, progress, round);
        isMidRound = played < rounds.size(games);
        games += played;
        time = time.plus(round.elapsed());
        return true;
    }

    private double progress() {
        return course.progress(games, time);
    }

    private void save(Path checkpoint) throws IOException {
        new Checkpoint(games, time, curve, model).write(checkpoint, course);
    }

    private void addPoint() {
        if (curve.isEmpty() || curve.get(curve.size() - 1).games() < games) {
            Agent agent = new ModelAgent(model, 0, course.seed());
            double coverage =
                    model instanceof ValueTable table ? table.takeCoverage().orElse(Double.NaN) : Double.NaN;
            curve.add(new CurvePoint(games, time, yardstick.mistakeRate(agent), yardstick.score(agent), coverage));
        }
    }

    private String standing(double progress) {
        CurvePoint last = curve.get(curve.size() - 1);
        int filled = (int) (progress * BAR_LENGTH);
        long secondsLeft = progress == 0 ? 0 : (long) Math.ceil(time.toMillis() / 1e3 * (1 - progress) / progress);
        String bar = String.format(
                Locale.ROOT,
                "[%s%s] %d:%02d left",
                "#".repeat(filled),
                "-".repeat(BAR_LENGTH - filled),
                secondsLeft / 60,
                secondsLeft % 60);
        return course.algorithm().word() + " "
                + (course.algorithm() == Algorithm.VALUE_ITERATION ? "sweep " + (games + 1) : bar)
                + (Double.isNaN(last.mistakeRate())
                        ? String.format(Locale.ROOT, ", scores %.0f%%", 100 * last.score())
                        : String.format(Locale.ROOT, ", errs in %.1f%%", 100 * last.mistakeRate()));
    }
}
