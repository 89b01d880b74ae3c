package dev.inarow.internal.learning.training;

import java.util.List;

/**
 * How a run ended. It does not hold the model, so a job can keep one for each of a thousand runs.
 *
 * @param curve never empty
 * @param unconverged value iteration ran out of sweeps or time while its values were still changing
 * @param resumedAt the games that an earlier checkpoint held
 */
public record RunSummary(
        TrainingConfig config,
        long states,
        boolean tableFull,
        List<Measurement> curve,
        boolean cancelled,
        boolean unconverged,
        long resumedAt) {
    public Measurement last() {
        return curve.get(curve.size() - 1);
    }
}
