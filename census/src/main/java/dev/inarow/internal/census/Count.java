package dev.inarow.internal.census;

import java.io.Serializable;
import java.math.BigInteger;

/**
 * The counts of a set of positions.
 *
 * @param distinct how many they are up to symmetry
 * @param games the sequences of moves that reach them
 * @param chance that uniformly random play reaches one of them
 */
public record Count(long positions, long distinct, BigInteger games, Ratio chance) implements Serializable {
    public static final Count NONE = new Count(0, 0, BigInteger.ZERO, Ratio.ZERO);

    public Count plus(Count other) {
        return new Count(
                positions + other.positions,
                distinct + other.distinct,
                games.add(other.games),
                chance.plus(other.chance));
    }
}
