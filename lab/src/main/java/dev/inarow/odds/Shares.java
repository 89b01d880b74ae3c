package dev.inarow.odds;

import dev.inarow.census.Fraction;
import dev.inarow.game.Status;
import dev.inarow.input.InputException;
import dev.inarow.internal.census.Ratio;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.apache.commons.statistics.interval.BinomialConfidenceInterval;
import org.apache.commons.statistics.interval.Interval;

/**
 * The shares of X's wins, O's wins and draws: {@link Counted}, {@link Sampled} or {@link Unknown}. Immutable.
 *
 * <pre>{@code
 * if (shares instanceof Shares.Counted counted) {
 *     Fraction exactly = counted.fraction(Status.X_WINS);
 * }
 * }</pre>
 *
 * <p>The methods throw an {@link InputException} for {@link Status#PENDING}, and for a bound that is not from 0 to 1.
 */
public abstract sealed class Shares {
    /** The order of the lists that the shares are made from. */
    static final List<Status> RESULTS = List.of(Status.X_WINS, Status.O_WINS, Status.DRAW);

    private Shares() {}

    /** Returns a result's share, from 0 to 1, whether counted or estimated. */
    public abstract OptionalDouble share(Status result);

    /** Tells whether a result's share reaches the bound, if that can be said. A sample can say so if a test at 5% does. */
    public abstract Optional<Boolean> isAtLeast(Status result, BigDecimal bound);

    static List<Ratio> certain(Status result) {
        return RESULTS.stream()
                .map(each -> each == result ? Ratio.ONE : Ratio.ZERO)
                .toList();
    }

    private static int indexOf(Status result) {
        if (result == Status.PENDING) {
            throw new InputException("Only the results of finished games have shares.");
        }
        return RESULTS.indexOf(result);
    }

    private static void requireShare(BigDecimal bound) {
        if (bound.signum() < 0 || bound.compareTo(BigDecimal.ONE) > 0) {
            throw new InputException("A share must be from 0 to 1, not " + bound + ".");
        }
    }

    /** Every case was counted. */
    public static final class Counted extends Shares {
        private final List<Fraction> fractions;
        private final boolean rounded;

        Counted(List<Ratio> ratios, boolean rounded) {
            fractions = ratios.stream()
                    .map(ratio -> Fraction.of(ratio.numerator(), ratio.denominator()))
                    .toList();
            this.rounded = rounded;
        }

        public Fraction fraction(Status result) {
            return fractions.get(indexOf(result));
        }

        /** Tells whether the fractions are good to nine places only, as the chances of a large census are. */
        public boolean isRounded() {
            return rounded;
        }

        @Override
        public OptionalDouble share(Status result) {
            return OptionalDouble.of(fraction(result).doubleValue());
        }

        @Override
        public Optional<Boolean> isAtLeast(Status result, BigDecimal bound) {
            requireShare(bound);
            BigDecimal leastNumerator =
                    bound.multiply(new BigDecimal(fraction(result).denominator()));
            return Optional.of(new BigDecimal(fraction(result).numerator()).compareTo(leastNumerator) >= 0);
        }

        @Override
        public String toString() {
            return "X " + fractions.get(0) + ", O " + fractions.get(1) + ", drawn " + fractions.get(2);
        }
    }

    /** An estimate from a random sample. */
    public static final class Sampled extends Shares {
        private static final double SIGNIFICANCE = 0.05;

        private final List<Double> shares;
        private final int size;

        Sampled(List<Double> shares, int size) {
            this.shares = List.copyOf(shares);
            this.size = size;
        }

        static Sampled ofCounts(int x, int o, int draws) {
            double size = (double) x + o + draws;
            return new Sampled(List.of(x / size, o / size, draws / size), x + o + draws);
        }

        /** Counts the independent draws. For weighted ones it is the effective sample size. */
        public int size() {
            return size;
        }

        @Override
        public OptionalDouble share(Status result) {
            return OptionalDouble.of(estimate(result));
        }

        /** Returns the lower end of Wilson's 95% interval. */
        public double lowerBound(Status result) {
            return Math.max(0, interval(result).getLowerBound());
        }

        /** Returns the upper end of Wilson's 95% interval. */
        public double upperBound(Status result) {
            return Math.min(1, interval(result).getUpperBound());
        }

        /** Tests that the true share is the bound, by a one-sided binomial test on the side where the estimate fell. */
        public double pValue(Status result, BigDecimal bound) {
            requireShare(bound);
            BinomialDistribution ifEqual = BinomialDistribution.of(size, bound.doubleValue());
            return estimate(result) >= bound.doubleValue()
                    ? ifEqual.survivalProbability(hits(result) - 1)
                    : ifEqual.cumulativeProbability(hits(result));
        }

        @Override
        public Optional<Boolean> isAtLeast(Status result, BigDecimal bound) {
            return bound.signum() == 0 || pValue(result, bound) < SIGNIFICANCE
                    ? Optional.of(estimate(result) >= bound.doubleValue())
                    : Optional.empty();
        }

        private double estimate(Status result) {
            return shares.get(indexOf(result));
        }

        private int hits(Status result) {
            return (int) Math.round(estimate(result) * size);
        }

        private Interval interval(Status result) {
            return BinomialConfidenceInterval.WILSON_SCORE.fromErrorRate(size, hits(result), SIGNIFICANCE);
        }

        @Override
        public String toString() {
            return String.format(
                    Locale.ROOT,
                    "X %.4f, O %.4f, drawn %.4f, estimated from %d",
                    shares.get(0),
                    shares.get(1),
                    shares.get(2),
                    size);
        }
    }

    /** Neither counting nor sampling gave an answer. */
    public static final class Unknown extends Shares {
        private final String reason;

        Unknown(String reason) {
            this.reason = reason;
        }

        /** Says why, in a phrase such as "the budget ran out". */
        public String reason() {
            return reason;
        }

        @Override
        public OptionalDouble share(Status result) {
            return OptionalDouble.empty();
        }

        @Override
        public Optional<Boolean> isAtLeast(Status result, BigDecimal bound) {
            return Optional.empty();
        }

        @Override
        public String toString() {
            return "unknown: " + reason;
        }
    }
}
