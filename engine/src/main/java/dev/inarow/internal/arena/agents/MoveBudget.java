package dev.inarow.internal.arena.agents;

import dev.inarow.job.Budget;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** What is left of one move's budget, for an agent that spends it in parts. */
public final class MoveBudget {
    public static final Duration DEFAULT_TIME = Duration.ofSeconds(1);

    /** Kept back for stopping the search and answering, besides a hundredth of the time. */
    private static final long RESERVE_NANOS = 3_000_000;

    private final Budget budget;
    private final long started = System.nanoTime();
    private long nodesSpent;

    /** With no limit in the budget, there is the usual time. */
    public MoveBudget(Budget budget, Duration usual) {
        this.budget = limited(budget, usual);
    }

    static Budget limited(Budget budget, Duration usual) {
        return isLimited(budget) ? budget : budget.withTime(usual);
    }

    /** For each of two searches that share one budget's memory. */
    public static Budget withHalfMemory(Budget budget) {
        return budget.withMemory(Math.max(1L << 20, budget.memory() / 2));
    }

    static boolean isLimited(Budget budget) {
        return budget.time().isPresent() || budget.nodes().isPresent();
    }

    void spend(long nodes) {
        nodesSpent += nodes;
    }

    long nodesSpent() {
        return nodesSpent;
    }

    /** Returns a share of what is left, and never nothing: a search needs a start, to have a move. */
    public Budget rest(double share) {
        Budget rest = budget;
        if (budget.time().isPresent()) {
            long nanos = TimeUnit.NANOSECONDS.convert(budget.time().get());
            long left = nanos - Math.min(nanos / 4, RESERVE_NANOS + nanos / 100) - (System.nanoTime() - started);
            rest = rest.withTime(Duration.ofNanos(Math.max(1, (long) (left * share))));
        }
        return budget.nodes().isEmpty()
                ? rest
                : rest.withNodes(Math.max(1, (long) ((budget.nodes().getAsLong() - nodesSpent) * share)));
    }

    static Budget atMost(Budget budget, long nodes) {
        return budget.withNodes(Math.min(nodes, budget.nodes().orElse(nodes)));
    }
}
