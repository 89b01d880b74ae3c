package dev.inarow.internal.mining.analysis;

import dev.inarow.input.InputException;
import org.jspecify.annotations.Nullable;

/** How to learn and test: by folds, or by one split where {@code trainRows} is given. */
public record MiningPlan(
        ClassifierKind learner,
        @Nullable Integer folds,
        @Nullable Integer trainRows,
        boolean inOrder,
        long seed,
        int trees,
        double threshold) {
    public MiningPlan {
        if (folds != null && trainRows != null) {
            throw new InputException("Give --folds or --train-rows, not both.");
        }
        if (trees < 1) {
            throw new InputException("--trees must be 1 or more, not " + trees + ".");
        }
        if (!(threshold > 0 && threshold <= 1)) {
            throw new InputException(
                    "--threshold is a share above 0 and at most 1, such as 0.8, not " + threshold + ".");
        }
    }
}
