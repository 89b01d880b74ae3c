package dev.inarow.train;

import dev.inarow.internal.tuning.loop.RoundSummary;
import java.time.Duration;

/** One round of an {@link EngineTuner}. Its figures are estimates. Immutable. */
public final class TuningRound {
    private final RoundSummary summary;

    TuningRound(RoundSummary summary) {
        this.summary = summary;
    }

    /** Returns its place among all the folder's rounds, from 1. */
    public int number() {
        return summary.number();
    }

    /** Counts its games, those of the gate included. */
    public int games() {
        return summary.games();
    }

    /** Counts the positions in them that are learned from. */
    public long positions() {
        return summary.examples();
    }

    public Duration time() {
        return summary.time();
    }

    /** Returns the root mean square error of the expected result, from 0 to 1, on games not yet learned from. */
    public double valueError() {
        return summary.losses().valueError();
    }

    /** Returns the cross-entropy of the search's moves in the same games, in nats. */
    public double policyLoss() {
        return summary.losses().policyLoss();
    }

    /** Counts the games between the candidate and the best network. */
    public int gateGames() {
        return summary.gateGames();
    }

    /** Returns the candidate's share of the points in them. */
    public double gateScore() {
        return summary.gateScore();
    }

    /** Tells whether the candidate became the best network. */
    public boolean isPromoted() {
        return summary.isPromoted();
    }
}
