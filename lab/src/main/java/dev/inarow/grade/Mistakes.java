package dev.inarow.grade;

import dev.inarow.internal.learning.grading.MistakeCount;
import dev.inarow.internal.text.Wording;
import java.util.OptionalDouble;

/** In how many positions an agent might make a win, a draw or a loss worse. Immutable. */
public final class Mistakes {
    private final MistakeCount counted;

    Mistakes(MistakeCount counted) {
        this.counted = counted;
    }

    /** Counts the positions in which the agent's move was judged. */
    public long positions() {
        return counted.positions();
    }

    /** Counts those in which any move that it might choose is a mistake. */
    public long count() {
        return counted.mistakes();
    }

    /** Counts further positions, in which the solver could not judge the move within its nodes. */
    public long undecided() {
        return counted.undecided();
    }

    /** Returns the count over the positions, from 0 to 1, or nothing if there are none. */
    public OptionalDouble rate() {
        return positions() == 0 ? OptionalDouble.empty() : OptionalDouble.of(counted.rate());
    }

    /**
     * Returns the probability that the agent errs, as the mean over the positions. It is below the {@link #rate} for an
     * agent that chooses at random. In a game too large to enumerate, it is not worked out for an agent that might err
     * among several moves that are equally likely.
     */
    public OptionalDouble expectedRate() {
        double rate = counted.expected() / positions();
        return Double.isNaN(rate) ? OptionalDouble.empty() : OptionalDouble.of(rate);
    }

    @Override
    public String toString() {
        return Wording.count(count(), "mistake") + " in " + Wording.count(positions(), "position");
    }
}
