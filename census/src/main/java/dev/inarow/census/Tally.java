package dev.inarow.census;

import dev.inarow.game.Status;
import dev.inarow.internal.census.Count;
import dev.inarow.internal.census.StatusCounts;
import java.math.BigInteger;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The counts of some positions of a {@link Census}: one ply or all, perhaps narrowed by status. Immutable.
 *
 * <pre>{@code long wonByX = census.total().only(Status.X_WINS).positions();}</pre>
 */
public final class Tally {
    private final StatusCounts counts;
    private final Set<Status> statuses;
    private final boolean knowsDistinct;

    Tally(StatusCounts counts, boolean knowsDistinct) {
        this(counts, EnumSet.allOf(Status.class), knowsDistinct);
    }

    private Tally(StatusCounts counts, Set<Status> statuses, boolean knowsDistinct) {
        this.counts = counts;
        this.statuses = statuses;
        this.knowsDistinct = knowsDistinct;
    }

    /** Keeps the positions that have one of these statuses. */
    public Tally only(Status... kept) {
        Set<Status> narrowed = EnumSet.copyOf(statuses);
        narrowed.retainAll(List.of(kept));
        return new Tally(counts, narrowed, knowsDistinct);
    }

    /** Keeps the positions in which the game is over. */
    public Tally finished() {
        return only(Status.X_WINS, Status.O_WINS, Status.DRAW);
    }

    public long positions() {
        return parts().mapToLong(Count::positions).sum();
    }

    /** Counts the positions up to symmetry, unless the board is a cube with too many symmetries to list. */
    public OptionalLong distinct() {
        return knowsDistinct
                ? OptionalLong.of(parts().mapToLong(Count::distinct).sum())
                : OptionalLong.empty();
    }

    /** Counts the sequences of moves that reach the positions. For finished ones, those are whole games. */
    public BigInteger games() {
        return parts().map(Count::games).reduce(BigInteger.ZERO, BigInteger::add);
    }

    /**
     * Adds up the chance of each position that uniformly random play reaches it. For one ply, or for finished positions,
     * that is the chance to reach any. It is good to nine places only, unless {@link Census#hasExactChances}.
     */
    public Fraction chance() {
        return new Fraction(parts().reduce(Count.NONE, Count::plus).chance());
    }

    private Stream<Count> parts() {
        return statuses.stream().map(counts::of);
    }

    @Override
    public String toString() {
        return positions() + " positions";
    }
}
