package dev.inarow.internal.learning.training;

import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Passes a run's cancellation on to a round after a grace period. A round that ends by then can be checkpointed. */
final class DelayedCancel implements Monitor {
    private static final Duration GRACE = Duration.ofMillis(300);

    private final BudgetMeter run;
    private volatile @Nullable BudgetMeter sinceCancelled;

    DelayedCancel(BudgetMeter run) {
        this.run = run;
    }

    @Override
    public boolean isCancelled() {
        BudgetMeter grace = sinceCancelled;
        if (grace == null && run.isSpent()) {
            sinceCancelled = new BudgetMeter(Budget.standard().withTime(GRACE), Monitor.NONE);
        }
        return grace != null && grace.isSpent();
    }
}
