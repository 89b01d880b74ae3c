package dev.inarow.census;

import dev.inarow.input.InputException;
import dev.inarow.internal.census.Ratio;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * A rational number in lowest terms. Immutable.
 *
 * <pre>{@code Fraction.of(BigInteger.TWO, BigInteger.TEN).toString()  // "1/5"}</pre>
 */
public final class Fraction {
    private final Ratio ratio;

    Fraction(Ratio ratio) {
        this.ratio = ratio;
    }

    /**
     * Reduces a ratio to lowest terms.
     *
     * @throws InputException unless the denominator is positive
     */
    public static Fraction of(BigInteger numerator, BigInteger denominator) {
        if (denominator.signum() <= 0) {
            throw new InputException("A denominator must be 1 or more, not " + denominator + ".");
        }
        return new Fraction(new Ratio(numerator, denominator));
    }

    public BigInteger numerator() {
        return ratio.numerator();
    }

    public BigInteger denominator() {
        return ratio.denominator();
    }

    /** Returns the nearest double. */
    public double doubleValue() {
        return ratio.asDouble();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Fraction fraction && ratio.equals(fraction.ratio);
    }

    @Override
    public int hashCode() {
        return ratio.hashCode();
    }

    /** Writes it as {@code 8/63}, and a whole number without a denominator. */
    @Override
    public String toString() {
        return ratio.toString();
    }
}
