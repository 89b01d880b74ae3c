package dev.inarow.internal.census;

import java.io.Serializable;
import java.math.BigInteger;

/** Some positions: how many, how many up to symmetry, the sequences of moves that reach them, and random play's chance to. */
public record Count(long positions, long distinct, BigInteger games, Fraction chance) implements Serializable {
    public static final Count NONE = new Count(0, 0, BigInteger.ZERO, Fraction.ZERO);

    public Count plus(Count other) {
        return new Count(
                positions + other.positions,
                distinct + other.distinct,
                games.add(other.games),
                chance.plus(other.chance));
    }
}
