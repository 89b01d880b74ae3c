package dev.inarow.internal.mining.learner;

import dev.inarow.internal.mining.table.Column;
import dev.inarow.internal.mining.table.StepCounter;
import dev.inarow.internal.runtime.random.FastRandom;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Grows one binary tree by Gini impurity, as CART does, until each leaf has one class or its rows are alike.
 *
 * <p>A side of weight W, in which class c has the weight w(c), has the impurity W - Σ w(c)² / W. So the best test is
 * the one with the greatest sum of Σ w(c)² / W over its two sides, which is called purity here.
 */
public final class Cart {
    private final ValueTally tally;
    private final FastRandom random;
    private final int columnsPerSplit;
    /** At each node these begin with the columns that are known to be constant there. The rest are drawn from. */
    private final Column[] columns;
    /** By class, the weight that the test being tried sends down its first branch. */
    private final double[] first;

    private @Nullable SplitTest bestTest;
    private double bestPurity;

    /** Each node chooses among so many columns, drawn at random from those that vary there. */
    Cart(Examples examples, int columnsPerSplit, FastRandom random, StepCounter steps) {
        this.columnsPerSplit = columnsPerSplit;
        this.random = random;
        tally = new ValueTally(examples, steps);
        columns = examples.inputs().toArray(Column[]::new);
        first = new double[tally.classes()];
    }

    /** The seed only settles ties between columns. */
    public static DecisionTree learn(Examples examples, int[] rows, long seed, StepCounter steps) {
        return new Cart(examples, examples.inputs().size(), new FastRandom(seed), steps)
                .grow(Sample.of(examples, rows));
    }

    DecisionTree grow(Sample sample) {
        return grow(sample, 0, 0);
    }

    private DecisionTree grow(Sample sample, int constantAbove, int depth) {
        if (sample.hasOneClass() || depth == DecisionTree.MAX_DEPTH) {
            return DecisionTree.leaf(sample);
        }
        int constant = findBestTest(sample, constantAbove);
        SplitTest test = bestTest;
        if (test == null) {
            return DecisionTree.leaf(sample);
        }
        Sample[] parts = sample.split(test);
        return new DecisionTree(
                sample, test, List.of(grow(parts[0], constant, depth + 1), grow(parts[1], constant, depth + 1)));
    }

    /** Sets {@link #bestTest}, and returns how many columns are now known to be constant. */
    private int findBestTest(Sample sample, int constantAbove) {
        bestTest = null;
        bestPurity = Double.NEGATIVE_INFINITY;
        int constant = constantAbove;
        for (int next = constant; next < columns.length && next - constant < columnsPerSplit; next++) {
            swap(next, next + random.below(columns.length - next));
            Column column = columns[next];
            tally.count(column, sample);
            if (tally.values() + (tally.hasMissing() ? 1 : 0) < 2) {
                swap(next, constant++);
            } else if (column.isNumeric()) {
                tryThresholds(column, sample.byClass());
            } else {
                tryValues(column, sample.byClass());
            }
        }
        return constant;
    }

    private void swap(int one, int other) {
        Column column = columns[one];
        columns[one] = columns[other];
        columns[other] = column;
    }

    private void tryValues(Column column, double[] all) {
        for (int rank = 0; rank < tally.values(); rank++) {
            for (int label = 0; label < first.length; label++) {
                first[label] = tally.weight(rank, label);
            }
            if (improves(all)) {
                bestTest = new SplitTest.OneValue(column, tally.code(rank));
            }
        }
    }

    /** Rows with no value are tried on each side, and alone. Where there are none, a new row with none is shared, as in C4.5. */
    private void tryThresholds(Column column, double[] all) {
        Arrays.fill(first, 0);
        if (!tally.hasMissing()) {
            scan(column, all, tally.values() - 1, Column.MISSING);
            return;
        }
        scan(column, all, tally.values(), 1);
        Arrays.setAll(first, tally::missingWeight);
        scan(column, all, tally.values() - 1, 0);
    }

    /** Moves the values to the first branch one by one, from the least. */
    private void scan(Column column, double[] all, int valuesToMove, int missingBranch) {
        int bestRank = -1;
        for (int rank = 0; rank < valuesToMove; rank++) {
            for (int label = 0; label < first.length; label++) {
                first[label] += tally.weight(rank, label);
            }
            bestRank = improves(all) ? rank : bestRank;
        }
        if (bestRank >= 0) {
            bestTest = bestRank + 1 == tally.values()
                    ? new SplitTest.HasValue(column)
                    : new SplitTest.Threshold(
                            column, column.midpoint(tally.code(bestRank), tally.code(bestRank + 1)), missingBranch);
        }
    }

    /** Tells whether the split in {@link #first} is the purest so far, and if so notes its purity. */
    private boolean improves(double[] all) {
        double firstWeight = 0;
        double firstSquares = 0;
        double secondWeight = 0;
        double secondSquares = 0;
        for (int label = 0; label < first.length; label++) {
            double second = all[label] - first[label];
            firstWeight += first[label];
            firstSquares += first[label] * first[label];
            secondWeight += second;
            secondSquares += second * second;
        }
        double purity = firstSquares / firstWeight + secondSquares / secondWeight;
        if (purity > bestPurity) {
            bestPurity = purity;
            return true;
        }
        return false;
    }
}
