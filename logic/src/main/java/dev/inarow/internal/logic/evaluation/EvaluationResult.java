package dev.inarow.internal.logic.evaluation;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link FormulaEvaluator} found.
 *
 * @param holds null if a limit was reached first
 * @param firstHolds where two formulas differ, the value of the first
 * @param tally null unless positions were to be counted
 * @param limit what ended the evaluation early, if something did
 * @param metIllegalMove some term played a move that was not legal
 * @param metCircularCall some recursive definition came back to itself at a finished game
 */
public record EvaluationResult(
        @Nullable Boolean holds,
        @Nullable Boolean firstHolds,
        List<Assignment> reasons,
        @Nullable Tally tally,
        @Nullable Limit limit,
        boolean metIllegalMove,
        boolean metCircularCall,
        long nodes,
        Duration time) {
    /** In how many of the positions seen the statement holds. */
    public record Tally(long holding, long seen) {}

    public enum Limit {
        BUDGET,
        MEMORY,
        RECURSION_DEPTH
    }
}
