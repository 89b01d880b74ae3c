package dev.inarow.internal.mining.learner;

import dev.inarow.internal.mining.table.Column;
import dev.inarow.internal.mining.table.StepCounter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds a column's test with the highest information gain, as C4.5 does. Rows with no value gain nothing, and count as
 * one more branch in the gain ratio. One thread uses it.
 */
final class GainScorer {
    /** A test, with its gain in bits for each row, and its gain ratio. */
    record ScoredTest(SplitTest test, double bits, double ratio) {}

    /** C4.5 wants this weight in at least two branches. */
    static final double MIN_BRANCH_WEIGHT = 2;

    /** Each side of a threshold must hold this share of the rows of an average class, but need not exceed the cap. */
    private static final double MIN_SIDE_SHARE = 0.1;

    private static final double MIN_SIDE_CAP = 25;
    private static final double ROUNDING = 1e-9;

    private final ValueTally tally;
    /** By class, the weight of the rows that have a value. */
    private final double[] known;
    /** By class, the weight of the rows up to the threshold that is being tried. */
    private final double[] below;

    GainScorer(Examples examples, StepCounter steps) {
        tally = new ValueTally(examples, steps);
        known = new double[tally.classes()];
        below = new double[tally.classes()];
    }

    /** Returns null if the column has no test that C4.5 allows. */
    @Nullable
    ScoredTest bestTest(Column column, Sample sample) {
        count(column, sample);
        if (!column.isNumeric()) {
            return hasTwoFullBranches() ? eachValue(column, sample) : null;
        }
        double share = MIN_SIDE_SHARE * Weights.sum(known) / known.length;
        return threshold(column, sample, Math.max(MIN_BRANCH_WEIGHT, Math.min(MIN_SIDE_CAP, share)), true);
    }

    /** Measures the plain gain, without C4.5's limits and penalty. */
    Gain describe(Column column, Sample sample) {
        count(column, sample);
        ScoredTest best = column.isNumeric() ? threshold(column, sample, 0, false) : eachValue(column, sample);
        return best == null ? new Gain(column, 0, 0) : new Gain(column, best.bits(), best.ratio());
    }

    private void count(Column column, Sample sample) {
        tally.count(column, sample);
        for (int label = 0; label < known.length; label++) {
            known[label] = sample.byClass()[label] - tally.missingWeight(label);
        }
    }

    private boolean hasTwoFullBranches() {
        int full = 0;
        for (int rank = 0; rank < tally.values() && full < 2; rank++) {
            full += tally.weight(rank) >= MIN_BRANCH_WEIGHT - ROUNDING ? 1 : 0;
        }
        return full == 2;
    }

    private ScoredTest eachValue(Column column, Sample sample) {
        double branchTerms = 0;
        double bitsAfter = 0;
        for (int rank = 0; rank < tally.values(); rank++) {
            double nats = Weights.timesLog(tally.weight(rank));
            branchTerms += nats;
            for (int label = 0; label < known.length; label++) {
                nats -= Weights.timesLog(tally.weight(rank, label));
            }
            bitsAfter += Weights.inBits(nats);
        }
        double saved = Weights.bits(known) - bitsAfter;
        return scored(new SplitTest.EachValue(column), sample, saved, branchTerms);
    }

    /**
     * Moves the rows below the threshold value by value. The entropy that is left is the sum of w log w over the two
     * sides, less that over each class on each side, and a step changes only the terms of the classes that it moves.
     *
     * @param penalised whether to charge the bits that it takes to name one of the thresholds tried, as Quinlan does in
     *     "Improved use of continuous attributes in C4.5" (1996). Without that, numbers have an edge over categories.
     */
    private @Nullable ScoredTest threshold(Column column, Sample sample, double minSide, boolean penalised) {
        Arrays.fill(below, 0);
        double total = Weights.sum(known);
        double natsBefore = Weights.nats(known);
        double cellTerms = Weights.timesLog(total) - natsBefore;
        double weightBelow = 0;
        double bestSaved = 0;
        double bestSideTerms = 0;
        int bestRank = -1;
        int tried = 0;
        for (int rank = 0; rank + 1 < tally.values(); rank++) {
            for (int label = 0; label < known.length; label++) {
                double moved = tally.weight(rank, label);
                if (moved > 0) {
                    cellTerms -= termsOf(label);
                    below[label] += moved;
                    cellTerms += termsOf(label);
                    weightBelow += moved;
                }
            }
            if (Math.min(weightBelow, total - weightBelow) >= minSide - ROUNDING) {
                tried++;
                double sideTerms = Weights.timesLog(weightBelow) + Weights.timesLog(total - weightBelow);
                double saved = natsBefore - (sideTerms - cellTerms);
                if (saved > bestSaved + ROUNDING * total) {
                    bestSaved = saved;
                    bestSideTerms = sideTerms;
                    bestRank = rank;
                }
            }
        }
        double saved = Weights.inBits(bestRank >= 0 && penalised ? bestSaved - StrictMath.log(tried) : bestSaved);
        if (saved <= 0) {
            return null;
        }
        int code = column.midpoint(tally.code(bestRank), tally.code(bestRank + 1));
        return scored(new SplitTest.Threshold(column, code, Column.MISSING), sample, saved, bestSideTerms);
    }

    private double termsOf(int label) {
        return Weights.timesLog(below[label]) + Weights.timesLog(known[label] - below[label]);
    }

    /** Takes the bits saved over all rows, and the sum of w log w over the branches. */
    private ScoredTest scored(SplitTest test, Sample sample, double saved, double branchTerms) {
        double total = sample.totalWeight();
        double splitBits =
                Weights.inBits(Weights.timesLog(total) - branchTerms - Weights.timesLog(total - Weights.sum(known)));
        boolean gains = saved > ROUNDING * total && splitBits > 0;
        return new ScoredTest(test, gains ? saved / total : 0, gains ? saved / splitBits : 0);
    }
}
