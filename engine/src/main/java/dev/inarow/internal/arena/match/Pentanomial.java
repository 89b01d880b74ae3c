package dev.inarow.internal.arena.match;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One player's results in the pentanomial model: the two games on an opening depend on each other, so they count as
 * one observation, of 0, 0.5, 1, 1.5 or 2 points.
 */
public final class Pentanomial {
    private static final double Z_95 = 1.959964;

    /** Shares of the points, from 0 to 1. */
    public record Interval(double low, double high) {}

    // Each is indexed by half points.
    private final long[] games = new long[3];
    private final long[] unpaired = new long[3];
    private final long[] pairs = new long[5];

    public static Pentanomial sum(List<Pentanomial> parts) {
        Pentanomial sum = new Pentanomial();
        for (Pentanomial part : parts) {
            Arrays.setAll(sum.games, at -> sum.games[at] + part.games[at]);
            Arrays.setAll(sum.unpaired, at -> sum.unpaired[at] + part.unpaired[at]);
            Arrays.setAll(sum.pairs, at -> sum.pairs[at] + part.pairs[at]);
        }
        return sum;
    }

    /** Counts the first game of a pair to end. A win is 2 half points, and a draw 1. */
    public void addFirst(int halfPoints) {
        games[halfPoints]++;
        unpaired[halfPoints]++;
    }

    public void addSecond(int halfPointsOfFirst, int halfPoints) {
        games[halfPoints]++;
        unpaired[halfPointsOfFirst]--;
        pairs[halfPointsOfFirst + halfPoints]++;
    }

    public long wins() {
        return games[2];
    }

    public long draws() {
        return games[1];
    }

    public long losses() {
        return games[0];
    }

    public long games() {
        return wins() + draws() + losses();
    }

    /** Counts the pairs of games that gave 0, 0.5, 1, 1.5 and 2 points. */
    public List<Long> pairs() {
        return Arrays.stream(pairs).boxed().toList();
    }

    /** Returns the share of the points; a half before any game. */
    public double share() {
        return games() == 0 ? 0.5 : (wins() + draws() / 2.0) / games();
    }

    /**
     * Returns the share's 95% Wilson interval, with the pairs as the trials. Wilson's formula takes each trial to be
     * all or nothing, and pairs vary less than that. So their number is divided by the dispersion: the variance seen,
     * over the variance of such trials. A prior of four pairs that varied fully keeps a few equal results from passing
     * for certainty.
     */
    public Interval interval() {
        if (games() == 0) {
            return new Interval(0, 1);
        }
        double share = share();
        double squares = squares(unpaired, 1, share) + squares(pairs, 2, share);
        double weight =
                Arrays.stream(unpaired).sum() + 4.0 * Arrays.stream(pairs).sum();
        double dispersion = (squares + 4) / (share * (1 - share) * weight + 4);
        double trials = (double) games() * games() / weight / dispersion;
        double zSquaredPerTrial = Z_95 * Z_95 / trials;
        double centre = (share + zSquaredPerTrial / 2) / (1 + zSquaredPerTrial);
        double radius = Math.sqrt(zSquaredPerTrial * share * (1 - share) + zSquaredPerTrial * zSquaredPerTrial / 4)
                / (1 + zSquaredPerTrial);
        return new Interval(share == 0 ? 0 : centre - radius, share == 1 ? 1 : centre + radius);
    }

    private static double squares(long[] counts, int gamesEach, double share) {
        return IntStream.range(0, counts.length)
                .mapToDouble(halfPoints -> counts[halfPoints] * Math.pow(halfPoints / 2.0 - gamesEach * share, 2))
                .sum();
    }

    /** Returns the difference in rating that a share implies, which is infinite at 0 and 1. */
    public static double elo(double share) {
        return 400 * Math.log10(share / (1 - share));
    }

    static double shareAt(double elo) {
        return 1 / (1 + Math.pow(10, -elo / 400));
    }
}
