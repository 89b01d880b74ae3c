package dev.inarow.internal.train;

import dev.inarow.agent.Agent;
import dev.inarow.internal.grade.Yardstick;
import dev.inarow.internal.job.Meter;
import dev.inarow.internal.learn.Algorithm;
import dev.inarow.internal.model.Model;
import dev.inarow.internal.model.ModelAgent;
import dev.inarow.internal.model.ModelFile;
import dev.inarow.internal.model.Table;
import dev.inarow.internal.notation.SpecReader;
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
     * @param complete false if it was cancelled, and has left a checkpoint
     * @param resumedAt the games that an earlier checkpoint held
     */
    public record Outcome(
            Course course,
            Path file,
            long states,
            boolean tableFull,
            List<Point> curve,
            boolean complete,
            long resumedAt) {
        public Point last() {
            return curve.get(curve.size() - 1);
        }
    }

    private final Course course;
    private final Yardstick yardstick;
    private final Meter meter;
    private final Model model;
    private final List<Point> curve = new ArrayList<>();
    private long games;
    private Duration time;

    private Training(Course course, Checkpoint start, Yardstick yardstick, Monitor monitor) {
        this.course = course;
        this.yardstick = yardstick;
        meter = new Meter(Budget.standard(), monitor);
        model = start.model();
        games = start.games();
        time = start.time();
        curve.addAll(start.curve());
    }

    public static Path checkpointOf(Path modelFile) {
        return modelFile.resolveSibling(modelFile.getFileName() + ".checkpoint");
    }

    /** Refuses now what could only fail after the work: a file that may not be written, or an opponent that does not exist. */
    public static void check(Course course, Path file) throws IOException {
        ModelFile.FORMAT.target(file);
        Checkpoint.FORMAT.target(checkpointOf(file));
        course.opponent().ifPresent(spec -> Agents.of(spec, course.game()).close());
    }

    /** Writes the model as it stands, also when cancelled. */
    public static Outcome run(Course course, Path file, Yardstick yardstick, Monitor monitor) throws IOException {
        check(course, file);
        Checkpoint start = Files.exists(checkpointOf(file))
                ? Checkpoint.read(checkpointOf(file), course)
                : new Checkpoint(
                        0,
                        Duration.ZERO,
                        List.of(),
                        course.algorithm()
                                .blank(SpecReader.read(course.game().spec()), course.folded(), course.memory()));
        Training training = new Training(course, start, yardstick, monitor);
        boolean complete = training.learn(checkpointOf(file));
        if (!complete) {
            training.save(checkpointOf(file));
        }
        training.addPoint();
        ModelFile.write(training.model, file);
        if (complete) {
            Files.deleteIfExists(checkpointOf(file));
        }
        boolean full = training.model instanceof Table table && table.isFull();
        return new Outcome(
                course, file, training.model.states(), full, List.copyOf(training.curve), complete, start.games());
    }

    private boolean learn(Path checkpoint) throws IOException {
        Rounds rounds = new Rounds(course, model);
        Duration nextSaving = BETWEEN_CHECKPOINTS;
        for (double progress = progress(); progress < 1 && !rounds.isDone(); progress = progress()) {
            // Points crowd at the start, where a curve is steep.
            if (progress >= Math.pow((double) curve.size() / POINTS, 2)
                    || course.algorithm() == Algorithm.VALUE_ITERATION) {
                addPoint();
            }
            meter.note(standing(progress));
            if (meter.isSpent()) {
                return false;
            }
            long started = System.nanoTime();
            games += rounds.play(games, progress, meter);
            time = time.plusNanos(System.nanoTime() - started);
            if (meter.elapsed().compareTo(nextSaving) >= 0 && !rounds.isDone()) {
                Duration before = meter.elapsed();
                save(checkpoint);
                nextSaving = meter.elapsed()
                        .plus(BETWEEN_CHECKPOINTS)
                        .plus(meter.elapsed().minus(before).multipliedBy(WORK_PER_SAVING));
            }
        }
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
                    model instanceof Table table ? table.takeCoverage().orElse(Double.NaN) : Double.NaN;
            curve.add(new Point(games, time, yardstick.mistakeRate(agent), yardstick.score(agent), coverage));
        }
    }

    private String standing(double progress) {
        Point last = curve.get(curve.size() - 1);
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
