package dev.inarow.internal.arena.match;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** One player's results. The two games on an opening depend on each other, so they count as one observation. */
public final class MatchScore {
    private static final double Z_95 = 1.959964;

    /** Shares of the points, from 0 to 1. */
    public record Interval(double low, double high) {}

    // Each is indexed by half points.
    private final long[] games = new long[3];
    private final long[] unpaired = new long[3];
    private final long[] pairs = new long[5];

    static MatchScore sum(List<MatchScore> parts) {
        MatchScore sum = new MatchScore();
        for (MatchScore part : parts) {
            Arrays.setAll(sum.games, at -> sum.games[at] + part.games[at]);
            Arrays.setAll(sum.unpaired, at -> sum.unpaired[at] + part.unpaired[at]);
            Arrays.setAll(sum.pairs, at -> sum.pairs[at] + part.pairs[at]);
        }
        return sum;
    }

    void addFirst(int halfPoints) {
        games[halfPoints]++;
        unpaired[halfPoints]++;
    }

    void addSecond(int halfPointsOfFirst, int halfPoints) {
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
     * Returns the share's 95% interval. It is Wilson's, which is right at 0 and 1 too, on the pairs. Wilson takes each
     * to be all or nothing, so their number is scaled up by how much less they were seen to vary. Both sums of squares
     * start as if four pairs had varied fully, so that a few equal results do not pass for certainty.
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
        double pull = Z_95 * Z_95 / trials;
        double centre = (share + pull / 2) / (1 + pull);
        double radius = Math.sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull);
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
