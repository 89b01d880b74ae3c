package dev.inarow.internal.logic.evaluation;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an {@link FormulaEvaluator} found.
 *
 * @param holds null if the budget ran out first
 * @param tally null unless positions were to be counted
 * @param outOfMemory it was the memory that ran out
 * @param metIllegalMove some term played a move that was not legal
 */
public record Truth(
        @Nullable Boolean holds,
        List<Reason> reasons,
        @Nullable Tally tally,
        boolean outOfMemory,
        boolean metIllegalMove,
        long nodes,
        Duration time) {
    /** In how many of the positions seen the statement holds, and whether those were all. */
    public record Tally(long holding, long seen, boolean complete) {}

    public boolean isComplete() {
        return holds != null && (tally == null || tally.complete);
    }
}
