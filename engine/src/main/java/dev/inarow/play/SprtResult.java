package dev.inarow.play;

import dev.inarow.internal.arena.match.Pentanomial;
import dev.inarow.internal.arena.match.Sprt;

/**
 * Where a sequential probability ratio test stands. Hypothesis H0 is that the first player leads by {@link #elo0}, and
 * H1 that it leads by {@link #elo1}. Either is wrongly accepted 5% of the time. Immutable.
 *
 * <pre>{@code boolean stronger = match.withSprt(0, 20).play(changed, old).sprt().orElseThrow().acceptsH1();}</pre>
 */
public final class SprtResult {
    private final Sprt test;
    private final double ratio;

    SprtResult(Sprt test, Pentanomial score) {
        this.test = test;
        ratio = test.logLikelihoodRatio(score);
    }

    public double elo0() {
        return test.elo0();
    }

    public double elo1() {
        return test.elo1();
    }

    /** Returns the evidence for H1 over H0. */
    public double logLikelihoodRatio() {
        return ratio;
    }

    /** Returns how far from 0 the ratio must be, on either side, to end the test. */
    public double bound() {
        return Sprt.BOUND;
    }

    public boolean acceptsH0() {
        return ratio <= -bound();
    }

    public boolean acceptsH1() {
        return ratio >= bound();
    }
}
