package dev.inarow.internal.mining.table;

import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.Stopped;

/** Counts the values that one thread looks at as the job's nodes, and asks now and then whether to stop. */
public final class StepCounter {
    private static final int STEPS_BETWEEN_CHECKS = 1 << 14;

    private final BudgetMeter meter;
    private long unreported;

    public StepCounter(BudgetMeter meter) {
        this.meter = meter;
    }

    /** Counts steps, and now and then does a {@link #check}. */
    public void add(long steps) {
        unreported += steps;
        if (unreported >= STEPS_BETWEEN_CHECKS) {
            check();
        }
    }

    /** Throws {@link Stopped} if the budget is spent. */
    public void check() {
        meter.add(unreported);
        unreported = 0;
        if (meter.isSpent()) {
            throw new Stopped();
        }
    }
}
