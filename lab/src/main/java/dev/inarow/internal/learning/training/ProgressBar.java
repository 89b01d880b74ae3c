package dev.inarow.internal.learning.training;

import dev.inarow.internal.learning.algorithm.Algorithm;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** Words a run's progress for its monitor, as in {@code q [#####---------------] 0:12 left, errs in 3.1%}. */
final class ProgressBar {
    private static final int LENGTH = 20;

    private ProgressBar() {}

    static String of(Algorithm algorithm, double progress, long games, Duration learning, List<Measurement> curve) {
        return algorithm.word() + " "
                + (algorithm == Algorithm.VALUE_ITERATION ? "sweep " + (games + 1) : bar(progress, learning))
                + (curve.isEmpty() ? "" : grade(curve.get(curve.size() - 1)));
    }

    private static String bar(double progress, Duration learning) {
        int filled = (int) (progress * LENGTH);
        long secondsLeft = progress == 0 ? 0 : (long) Math.ceil(learning.toMillis() / 1e3 * (1 - progress) / progress);
        return String.format(
                Locale.ROOT,
                "[%s%s] %d:%02d left",
                "#".repeat(filled),
                "-".repeat(LENGTH - filled),
                secondsLeft / 60,
                secondsLeft % 60);
    }

    private static String grade(Measurement last) {
        if (!Double.isNaN(last.mistakeRate())) {
            return String.format(Locale.ROOT, ", errs in %.1f%%", 100 * last.mistakeRate());
        }
        return Double.isNaN(last.score()) ? "" : String.format(Locale.ROOT, ", scores %.0f%%", 100 * last.score());
    }
}
