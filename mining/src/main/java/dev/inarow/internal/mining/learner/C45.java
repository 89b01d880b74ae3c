package dev.inarow.internal.mining.learner;

import dev.inarow.internal.mining.learner.GainScorer.ScoredTest;
import dev.inarow.internal.mining.table.Column;
import dev.inarow.internal.mining.table.StepCounter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Quinlan's C4.5 with his defaults: grows a tree by gain ratio, and has {@link PessimisticPruning} cut it back. */
public final class C45 {
    /** A category with this many values for each training row has a high gain by chance. */
    private static final double MANY_VALUES = 0.3;
    /** Gains in bits, and errors in rows, count as equal when they are this close. */
    private static final double TOLERANCE = 1e-3;

    private static final double ROUNDING = 1e-9;

    private final GainScorer scorer;
    private final double manyValues;

    private C45(Examples examples, int rows, StepCounter steps) {
        scorer = new GainScorer(examples, steps);
        manyValues = examples.inputs().stream().allMatch(column -> hasValues(column, MANY_VALUES * rows))
                ? Double.POSITIVE_INFINITY
                : MANY_VALUES * rows;
    }

    public static DecisionTree learn(Examples examples, int[] rows, StepCounter steps) {
        Sample sample = Sample.of(examples, rows);
        DecisionTree grown = new C45(examples, rows.length, steps).grow(sample, examples.inputs(), 0);
        return new PessimisticPruning(steps).prune(grown, sample);
    }

    private static boolean hasValues(Column column, double count) {
        return !column.isNumeric() && column.values().size() >= count;
    }

    private DecisionTree grow(Sample sample, List<Column> columns, int depth) {
        DecisionTree leaf = DecisionTree.leaf(sample);
        if (sample.hasOneClass()
                || leaf.rows() < 2 * GainScorer.MIN_BRANCH_WEIGHT - ROUNDING
                || depth == DecisionTree.MAX_DEPTH) {
            return leaf;
        }
        List<ScoredTest> candidates = new ArrayList<>();
        List<Column> remaining = new ArrayList<>();
        for (Column column : columns) {
            ScoredTest candidate = scorer.bestTest(column, sample);
            if (candidate != null) {
                candidates.add(candidate);
            }
            // A category that cannot fill two branches here cannot do so further down.
            if (candidate != null || column.isNumeric()) {
                remaining.add(column);
            }
        }
        SplitTest test = choose(candidates);
        if (test == null) {
            return leaf;
        }
        List<DecisionTree> children = new ArrayList<>();
        for (Sample part : sample.split(test)) {
            children.add(grow(part, remaining, depth + 1));
        }
        DecisionTree tree = new DecisionTree(sample, test, children);
        return tree.wrong() < leaf.wrong() - TOLERANCE ? tree : leaf;
    }

    /** The ratio alone favours splits that part very few rows from the rest, so the gain must be average or better. */
    private @Nullable SplitTest choose(List<ScoredTest> candidates) {
        double sum = 0;
        int averaged = 0;
        for (ScoredTest candidate : candidates) {
            if (!hasValues(candidate.test().column(), manyValues)) {
                sum += candidate.bits();
                averaged++;
            }
        }
        SplitTest best = null;
        double bestRatio = 0;
        for (ScoredTest candidate : candidates) {
            if (averaged > 0
                    && candidate.bits() >= sum / averaged - TOLERANCE
                    && candidate.ratio() > bestRatio + ROUNDING) {
                best = candidate.test();
                bestRatio = candidate.ratio();
            }
        }
        return best;
    }
}
