package dev.inarow.internal.arena.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class StatisticsTest {
    private static void addPair(Pentanomial score, int first, int second) {
        score.addFirst(first);
        score.addSecond(first, second);
    }

    private static Pentanomial pairs(int count, int first, int second) {
        Pentanomial score = new Pentanomial();
        IntStream.range(0, count).forEach(pair -> addPair(score, first, second));
        return score;
    }

    /** Draws a pair whose mean is {@code share}, where the opening favours one colour by {@code bias}. */
    private static void addRandomPair(Pentanomial score, SplittableRandom random, double share, double bias) {
        addPair(score, random.nextDouble() < share + bias ? 2 : 0, random.nextDouble() < share - bias ? 2 : 0);
    }

    @Test
    void aCleanSweepHasWilsonsIntervalOnThePairs() {
        assertThat(pairs(50, 2, 2).interval().low()).isCloseTo(50 / (50 + 3.8415), within(1e-4));
        assertThat(pairs(50, 2, 2).interval().high()).isOne();
        assertThat(pairs(50, 0, 0).interval().low()).isZero();
        assertThat(Pentanomial.elo(0.75)).isCloseTo(190.85, within(0.01));
    }

    @Test
    void pairsThatAlwaysSplitSayMoreThanCoinsButAreNotCertain() {
        assertThat(pairs(50, 2, 0).interval().high()).isBetween(0.52, 0.55);
    }

    @ParameterizedTest
    @CsvSource({"0.5,0,50", "0.5,0.45,50", "0.7,0.2,50", "0.97,0,50", "0.6,0,5", "0.6,0.3,500"})
    void theIntervalHoldsTheTruthNineteenTimesInTwenty(double share, double bias, int pairs) {
        SplittableRandom random = new SplittableRandom(1);
        long hits = IntStream.range(0, 2000)
                .filter(match -> {
                    Pentanomial score = new Pentanomial();
                    IntStream.range(0, pairs).forEach(pair -> addRandomPair(score, random, share, bias));
                    return score.interval().low() <= share
                            && share <= score.interval().high();
                })
                .count();
        assertThat(hits).isBetween(1880L, 1999L);
    }

    @Test
    void withTwoOutcomesTheRatioIsWalds() {
        Pentanomial score = Pentanomial.sum(List.of(pairs(30, 2, 2), pairs(10, 0, 0)));
        double share = Pentanomial.shareAt(100);
        assertThat(new Sprt(0, 100).logLikelihoodRatio(score))
                .isCloseTo(30 * Math.log(share / 0.5) + 10 * Math.log((1 - share) / 0.5), within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({"0,H0", "100,H1"})
    void theSprtIsSeldomWrong(double elo, Sprt.Verdict truth) {
        Sprt test = new Sprt(0, 100);
        SplittableRandom random = new SplittableRandom(2);
        long wrong = IntStream.range(0, 200)
                .filter(match -> {
                    Pentanomial score = new Pentanomial();
                    while (test.verdict(score).isEmpty()) {
                        addRandomPair(score, random, Pentanomial.shareAt(elo), 0.2);
                    }
                    return test.verdict(score).orElseThrow() != truth;
                })
                .count();
        assertThat(wrong).isLessThan(17);
    }
}
