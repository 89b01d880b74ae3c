package dev.inarow.solve;

import dev.inarow.internal.solver.threats.ThreatAnalysis;
import java.util.OptionalInt;

/**
 * What is proven of the wins by threats in a position, or of those that begin with one move. Plies count from the
 * position asked, against the defence that lasts longest. A quicker win by other moves may exist. Immutable.
 */
public sealed class ThreatEvaluation permits ThreatSolution {
    private final ThreatAnalysis.Plies plies;
    private final boolean distance;

    ThreatEvaluation(ThreatAnalysis.Plies plies, boolean distance) {
        this.plies = plies;
        this.distance = distance;
    }

    /** Returns a win, or else {@link Value#UNKNOWN}: that there is no win by threats says nothing of the value. */
    public Value value() {
        return plies.atMost() > 0 ? Value.WIN : Value.UNKNOWN;
    }

    /** Tells whether it is proven that there is no such win, of any length. */
    public boolean isRuledOut() {
        return plies.atLeast() == 0;
    }

    /** Returns the length of the shortest such win, if {@link Detail#DISTANCE} was asked for and found. */
    public OptionalInt plies() {
        return distance && plies.atLeast() == plies.atMost() ? pliesAtMost() : OptionalInt.empty();
    }

    /** Returns a number of plies such that there is no such win in fewer; 0 if it {@link #isRuledOut}. */
    public int pliesAtLeast() {
        return plies.atLeast();
    }

    /** Returns a number of plies within which there is such a win, if one was found. */
    public OptionalInt pliesAtMost() {
        return plies.atMost() > 0 ? OptionalInt.of(plies.atMost()) : OptionalInt.empty();
    }

    /** Tells whether all that was asked for was found. That there is no such win is an answer too. */
    public boolean isComplete() {
        return isRuledOut() || (distance ? plies() : pliesAtMost()).isPresent();
    }

    /** Describes it for people, as in "win in 7". */
    @Override
    public String toString() {
        if (value() == Value.UNKNOWN) {
            return "unknown, no such win" + (isRuledOut() ? "" : " in less than " + pliesAtLeast());
        }
        return !distance ? "win" : "win in " + pliesAtLeast() + (plies().isPresent() ? "" : " to " + plies.atMost());
    }
}
