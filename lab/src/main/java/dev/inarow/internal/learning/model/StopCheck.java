package dev.inarow.internal.learning.model;

import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.Stopped;
import org.jspecify.annotations.Nullable;

/**
 * Lets a budget interrupt a {@link ModelEvaluator}. Rating the moves of one position takes nanoseconds in tic-tac-toe and
 * a minute in the largest Ultimate, so the meter is read after a fixed amount of work, and not of moves. For one thread.
 */
public final class StopCheck {
    /** A unit of work is about one array access, so this is a millisecond or less. */
    private static final int WORK_BETWEEN_CHECKS = 1 << 16;

    private @Nullable BudgetMeter meter;
    private int workLeft = WORK_BETWEEN_CHECKS;

    /** Obeys this meter from now on. Until the first call, nothing stops the evaluator. */
    public void obey(BudgetMeter newMeter) {
        meter = newMeter;
        workLeft = WORK_BETWEEN_CHECKS;
    }

    /**
     * Counts work that is about to be done. Call it before changing any state, so that the evaluator stays usable.
     *
     * @throws Stopped if the meter is spent
     */
    void beforeWork(int units) {
        workLeft -= units;
        if (workLeft < 0) {
            workLeft = WORK_BETWEEN_CHECKS;
            if (meter != null && meter.isSpent()) {
                throw new Stopped();
            }
        }
    }
}
