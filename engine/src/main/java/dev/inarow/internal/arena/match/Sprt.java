package dev.inarow.internal.arena.match;

import dev.inarow.input.InputException;
import java.util.List;
import java.util.Optional;

/**
 * A generalised sequential probability ratio test (GSPRT) of whether the first player leads by {@code elo0} or by
 * {@code elo1}, on pairs of games.
 */
public record Sprt(double elo0, double elo1) {
    /** The chance of either wrong verdict. */
    private static final double ERROR = 0.05;

    /** The test ends when the ratio is this far from 0. */
    public static final double BOUND = Math.log((1 - ERROR) / ERROR);

    private static final int MAX_ELO = 1000;

    public enum Verdict {
        H0,
        H1
    }

    public Sprt {
        if (!(-MAX_ELO <= elo0 && elo0 < elo1 && elo1 <= MAX_ELO)) {
            throw new InputException("An SPRT needs a lower and then a higher Elo, from -1000 to 1000, such as 0,20.");
        }
    }

    public Optional<Verdict> verdict(Pentanomial score) {
        double ratio = logLikelihoodRatio(score);
        return Math.abs(ratio) < BOUND ? Optional.empty() : Optional.of(ratio > 0 ? Verdict.H1 : Verdict.H0);
    }

    /** Compares, for the two means, the likeliest distribution of a pair's points. It needs no model of draws. */
    public double logLikelihoodRatio(Pentanomial score) {
        return logLikelihoodLost(score.pairs(), Pentanomial.shareAt(elo0))
                - logLikelihoodLost(score.pairs(), Pentanomial.shareAt(elo1));
    }

    /**
     * Returns the log likelihood that is lost by fixing the mean. By Lagrange duality it is the maximum over the
     * multiplier of {@code sum(count * log(1 + multiplier * (share - mean)))}. That is concave, so a ternary search
     * finds it.
     */
    private static double logLikelihoodLost(List<Long> pairs, double mean) {
        double low = -1 / (1 - mean);
        double high = 1 / mean;
        for (int step = 0; step < 60; step++) {
            double third = (high - low) / 3;
            if (lagrangeDual(pairs, mean, low + third) < lagrangeDual(pairs, mean, high - third)) {
                low += third;
            } else {
                high -= third;
            }
        }
        return lagrangeDual(pairs, mean, (low + high) / 2);
    }

    private static double lagrangeDual(List<Long> pairs, double mean, double multiplier) {
        double sum = 0;
        for (int halfPoints = 0; halfPoints < pairs.size(); halfPoints++) {
            sum += pairs.get(halfPoints) == 0
                    ? 0
                    : pairs.get(halfPoints) * Math.log1p(multiplier * (halfPoints / 4.0 - mean));
        }
        return sum;
    }
}
