package dev.inarow.internal.logic.syntax;

import dev.inarow.internal.runtime.budget.Stopped;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.util.concurrent.TimeUnit;

/**
 * Holds the reading of a text to the time that its statements have between them. A short text is read whatever the
 * budget, so that its errors are reported.
 */
public final class ReadingMeter {
    private static final int STEPS_ALWAYS_TAKEN = 20_000;
    private static final double MIN_NANOS = 0.5e9;

    private final Monitor monitor;
    private final long nanosForEach;
    private final boolean asksOnlyOne;
    private double nanosAllowed = Double.POSITIVE_INFINITY;
    private long started;
    private long steps;

    /** {@code asksOnlyOne} says that just one of the text's statements will be asked. */
    public ReadingMeter(Budget budget, Monitor monitor, boolean asksOnlyOne) {
        this.monitor = monitor;
        this.asksOnlyOne = asksOnlyOne;
        nanosForEach = budget.time().map(TimeUnit.NANOSECONDS::convert).orElse(Long.MAX_VALUE);
    }

    /** Sets the deadline, once it is known how many statements are not definitions. */
    void allowFor(long statements) {
        nanosAllowed = Math.max(MIN_NANOS, (double) nanosForEach * (asksOnlyOne ? 1 : Math.max(1, statements)));
    }

    /** @throws Stopped if the time has run out, or the job is cancelled */
    void countStep() {
        if (++steps == STEPS_ALWAYS_TAKEN) {
            started = System.nanoTime();
        }
        if (steps > STEPS_ALWAYS_TAKEN
                && (System.nanoTime() - started > nanosAllowed
                        || monitor.isCancelled()
                        || Thread.currentThread().isInterrupted())) {
            throw new Stopped();
        }
    }
}
