package dev.inarow.internal.logic.evaluation;

/** Unwinds an evaluation that needs more memory or stack than it may have. */
final class LimitReached extends RuntimeException {
    private static final long serialVersionUID = 1;

    final EvaluationResult.Limit limit;

    LimitReached(EvaluationResult.Limit limit) {
        super(null, null, false, false);
        this.limit = limit;
    }
}
