package dev.inarow.train;

import dev.inarow.internal.learning.training.Measurement;
import dev.inarow.internal.text.Wording;
import java.time.Duration;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/** A point of a learning curve. Its grades are estimates, of the model without search. Immutable. */
public final class CurvePoint {
    private final Measurement point;

    CurvePoint(Measurement point) {
        this.point = point;
    }

    /** Counts the games played so far, or the sweeps of value iteration. */
    public long games() {
        return point.games();
    }

    /** Returns the time spent on learning so far, without grading and saving. */
    public Duration time() {
        return point.time();
    }

    /** Returns the share of sampled positions in which the model errs, or nothing if none could be graded. */
    public OptionalDouble mistakeRate() {
        return ifKnown(point.mistakeRate());
    }

    /** Counts the positions behind {@link #mistakeRate}. A point that was read from a checkpoint does not know. */
    public OptionalLong positions() {
        return point.positions();
    }

    /** Returns the score against a random player, from 0 to 1, or nothing if there was no time for the games. */
    public OptionalDouble scoreAgainstRandom() {
        return ifKnown(point.score());
    }

    /** Returns the share of the positions met since the last point that the table held. A network has none. */
    public OptionalDouble coverage() {
        return ifKnown(point.coverage());
    }

    private static OptionalDouble ifKnown(double share) {
        return Double.isNaN(share) ? OptionalDouble.empty() : OptionalDouble.of(share);
    }

    @Override
    public String toString() {
        return Wording.count(games(), "game")
                + (mistakeRate().isEmpty()
                        ? ""
                        : String.format(Locale.ROOT, ": errs in about %.1f%% of positions", 100 * point.mistakeRate()));
    }
}
