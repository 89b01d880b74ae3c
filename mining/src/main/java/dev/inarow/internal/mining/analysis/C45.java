package dev.inarow.internal.mining.analysis;

import dev.inarow.internal.mining.table.Column;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.commons.statistics.distribution.NormalDistribution;

/** Quinlan's C4.5 for categories, with his defaults: grow by gain ratio, then prune by a pessimistic count of errors. */
final class C45 {
    private static final double CONFIDENCE = 0.25;
    private static final double DEVIATIONS = NormalDistribution.of(0, 1).inverseSurvivalProbability(CONFIDENCE);
    /** A smaller tree is preferred even if it is expected to get this much more of a row wrong. */
    private static final double PRICE_OF_SIZE = 0.1;

    private static final double ROUNDING = 1e-9;

    private C45() {}

    static Tree learn(Examples examples, int[] rows) {
        Sample sample = Sample.of(examples, rows);
        return prune(grow(sample, examples.inputs()), sample);
    }

    private static Tree grow(Sample sample, List<Column> columns) {
        Tree leaf = Tree.leaf(sample);
        if (leaf.wrong() < ROUNDING) {
            return leaf;
        }
        List<Column> splitting = new ArrayList<>();
        List<Gain> gains = new ArrayList<>();
        for (Column column : columns) {
            Gain gain = Gain.of(column, sample);
            // A column that cannot fill two branches here cannot do so further down.
            if (gain.branches() >= 2) {
                splitting.add(column);
                gains.add(gain);
            }
        }
        Optional<Column> best = best(gains);
        if (best.isEmpty()) {
            return leaf;
        }
        splitting.remove(best.get());
        SplitTest question = new SplitTest.Which(best.get());
        List<Tree> children = new ArrayList<>();
        for (Sample part : sample.split(question)) {
            children.add(grow(part, splitting));
        }
        return new Tree(sample, question, children);
    }

    /** The ratio alone favours splits that part very few rows from the rest, so the gain must be average or better. */
    private static Optional<Column> best(List<Gain> gains) {
        double average = gains.stream().mapToDouble(Gain::bits).average().orElse(0);
        return gains.stream()
                .filter(gain -> gain.bits() > ROUNDING && gain.bits() >= average - ROUNDING)
                .max(Comparator.comparingDouble(Gain::ratio))
                .map(Gain::column);
    }

    /** From the leaves up, a node stays, becomes a leaf, or gives way to its largest child. */
    private static Tree prune(Tree tree, Sample sample) {
        Tree leaf = Tree.leaf(sample);
        if (tree.question().isEmpty()) {
            return leaf;
        }
        SplitTest question = tree.question().get();
        List<Sample> parts = sample.split(question);
        List<Tree> children = new ArrayList<>();
        for (int branch = 0; branch < parts.size(); branch++) {
            children.add(prune(tree.children().get(branch), parts.get(branch)));
        }
        Tree kept = new Tree(sample, question, children);
        Tree raised = Collections.max(children, Comparator.comparingDouble(Tree::rows))
                .refitted(sample);
        double ifKept = expectedErrors(kept);
        double ifRaised = expectedErrors(raised);
        if (expectedErrors(leaf) <= Math.min(ifKept, ifRaised) + PRICE_OF_SIZE) {
            return leaf;
        }
        return ifRaised <= ifKept + PRICE_OF_SIZE ? prune(raised, sample) : kept;
    }

    private static double expectedErrors(Tree tree) {
        double errors = tree.children().isEmpty() ? pessimisticErrors(tree.rows(), tree.wrong()) : 0;
        for (Tree child : tree.children()) {
            errors += expectedErrors(child);
        }
        return errors;
    }

    /** The upper confidence limit on a leaf's errors: exact for none, and from one on Wilson's, with half an error added. */
    static double pessimisticErrors(double rows, double wrong) {
        if (wrong + 0.5 >= rows) {
            return rows;
        }
        if (wrong < 1) {
            double ifNone = rows * (1 - StrictMath.pow(CONFIDENCE, 1 / rows));
            return ifNone + wrong * (pessimisticErrors(rows, 1) - ifNone);
        }
        double seen = wrong + 0.5;
        double square = DEVIATIONS * DEVIATIONS;
        double spread = DEVIATIONS * Math.sqrt(seen * (1 - seen / rows) + square / 4);
        return rows * (seen + square / 2 + spread) / (rows + square);
    }
}
