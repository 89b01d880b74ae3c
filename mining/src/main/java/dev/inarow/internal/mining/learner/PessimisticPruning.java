package dev.inarow.internal.mining.learner;

import dev.inarow.internal.mining.table.StepCounter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.statistics.distribution.NormalDistribution;

/**
 * C4.5's error-based pruning. A leaf is expected to err on new rows at the upper confidence limit of its rate on the
 * training rows. From the leaves up, a node stays, becomes a leaf, or gives way to its largest child ("subtree
 * raising"), whichever is expected to err least.
 */
final class PessimisticPruning {
    private static final double CONFIDENCE = 0.25;
    private static final double DEVIATIONS = NormalDistribution.of(0, 1).inverseSurvivalProbability(CONFIDENCE);
    /** A smaller tree is preferred even if it is expected to get this much more of a row wrong. */
    private static final double PRICE_OF_SIZE = 0.1;

    private record Pruned(DecisionTree tree, double expectedErrors) {}

    private final StepCounter steps;

    PessimisticPruning(StepCounter steps) {
        this.steps = steps;
    }

    DecisionTree prune(DecisionTree tree, Sample sample) {
        return pruned(tree, sample).tree();
    }

    /** Takes only the tests from the tree, since a raised subtree gets more rows than it was grown on. */
    private Pruned pruned(DecisionTree tree, Sample sample) {
        DecisionTree leaf = DecisionTree.leaf(sample);
        double asLeaf = expectedErrors(leaf.rows(), leaf.wrong());
        if (tree.isLeaf()) {
            return new Pruned(leaf, asLeaf);
        }
        Sample[] parts = split(tree, sample);
        List<DecisionTree> children = new ArrayList<>();
        double ifKept = 0;
        for (int branch = 0; branch < parts.length; branch++) {
            Pruned child = pruned(tree.children().get(branch), parts[branch]);
            children.add(child.tree());
            ifKept += child.expectedErrors();
        }
        DecisionTree largest = Collections.max(children, Comparator.comparingDouble(DecisionTree::rows));
        double ifRaised = expectedErrors(largest, sample);
        if (asLeaf <= Math.min(ifKept, ifRaised) + PRICE_OF_SIZE) {
            return new Pruned(leaf, asLeaf);
        }
        return ifRaised <= ifKept + PRICE_OF_SIZE
                ? pruned(largest, sample)
                : new Pruned(new DecisionTree(sample, tree.test().orElseThrow(), children), ifKept);
    }

    private double expectedErrors(DecisionTree tree, Sample sample) {
        if (tree.isLeaf()) {
            DecisionTree leaf = DecisionTree.leaf(sample);
            return expectedErrors(leaf.rows(), leaf.wrong());
        }
        Sample[] parts = split(tree, sample);
        double errors = 0;
        for (int branch = 0; branch < parts.length; branch++) {
            errors += expectedErrors(tree.children().get(branch), parts[branch]);
        }
        return errors;
    }

    /** The upper confidence limit on a leaf's errors: exact for none, and from one on Wilson's, with half an error added. */
    static double expectedErrors(double rows, double wrong) {
        if (wrong + 0.5 >= rows) {
            return rows;
        }
        if (wrong < 1) {
            double ifNone = rows * (1 - StrictMath.pow(CONFIDENCE, 1 / rows));
            return ifNone + wrong * (expectedErrors(rows, 1) - ifNone);
        }
        double seen = wrong + 0.5;
        double square = DEVIATIONS * DEVIATIONS;
        double spread = DEVIATIONS * Math.sqrt(seen * (1 - seen / rows) + square / 4);
        return rows * (seen + square / 2 + spread) / (rows + square);
    }

    private Sample[] split(DecisionTree tree, Sample sample) {
        steps.add((long) sample.size() + tree.children().size());
        return sample.split(tree.test().orElseThrow());
    }
}
