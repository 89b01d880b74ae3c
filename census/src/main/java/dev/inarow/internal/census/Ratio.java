package dev.inarow.internal.census;

import java.io.Serializable;
import java.math.BigInteger;

/** An exact ratio in lowest terms. */
public record Ratio(BigInteger numerator, BigInteger denominator) implements Serializable {
    public static final Ratio ZERO = new Ratio(BigInteger.ZERO, BigInteger.ONE);
    public static final Ratio ONE = new Ratio(BigInteger.ONE, BigInteger.ONE);

    public Ratio {
        BigInteger common = numerator.gcd(denominator);
        numerator = numerator.divide(common);
        denominator = denominator.divide(common);
    }

    public Ratio plus(Ratio other) {
        if (numerator.signum() == 0 || other.numerator.signum() == 0) {
            return numerator.signum() == 0 ? other : this;
        }
        return new Ratio(
                numerator.multiply(other.denominator).add(other.numerator.multiply(denominator)),
                denominator.multiply(other.denominator));
    }

    public Ratio dividedBy(int divisor) {
        return new Ratio(numerator, denominator.multiply(BigInteger.valueOf(divisor)));
    }

    /** Returns the nearest double. It divides in binary, since the decimal digits of a long number take long to find. */
    public double asDouble() {
        int shift = Long.SIZE + denominator.bitLength() - numerator.bitLength();
        BigInteger[] division = shift >= 0
                ? numerator.abs().shiftLeft(shift).divideAndRemainder(denominator)
                : numerator.abs().divideAndRemainder(denominator.shiftLeft(-shift));
        // A sticky bit, far below those that a double keeps, stops an inexact quotient from looking like a tie.
        BigInteger quotient = division[1].signum() == 0 ? division[0] : division[0].setBit(0);
        return numerator.signum() * Math.scalb(quotient.doubleValue(), -shift);
    }

    @Override
    public String toString() {
        return denominator.equals(BigInteger.ONE) ? numerator.toString() : numerator + "/" + denominator;
    }
}
