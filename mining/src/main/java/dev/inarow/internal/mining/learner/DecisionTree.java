package dev.inarow.internal.mining.learner;

import dev.inarow.internal.mining.table.Column;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A decision tree, or any node of one. It knows the weight of each class among the training rows that reached it. */
public final class DecisionTree implements Classifier {
    /** A child that some training row reached, and the branch of the test that leads there. */
    public record Branch(SplitTest test, int index, DecisionTree tree) {
        public String condition() {
            return test.condition(index);
        }
    }

    /** No learner grows a tree deeper, so that any thread has the stack to walk it. */
    static final int MAX_DEPTH = 1000;

    private final double[] byClass;
    private final @Nullable SplitTest test;
    private final List<DecisionTree> children;
    private final double rows;
    private final double wrong;

    DecisionTree(Sample sample, @Nullable SplitTest test, List<DecisionTree> children) {
        this.test = test;
        this.children = children;
        byClass = sample.byClass();
        rows = Weights.sum(byClass);
        double errors = test == null ? rows - byClass[Weights.heaviest(byClass)] : 0;
        for (DecisionTree child : children) {
            errors += child.wrong;
        }
        wrong = errors;
    }

    static DecisionTree leaf(Sample sample) {
        return new DecisionTree(sample, null, List.of());
    }

    public boolean isLeaf() {
        return test == null;
    }

    /** Returns nothing at a leaf. */
    public Optional<SplitTest> test() {
        return Optional.ofNullable(test);
    }

    List<DecisionTree> children() {
        return children;
    }

    public List<Branch> branches() {
        return IntStream.range(0, children.size())
                .filter(branch -> children.get(branch).rows > 0)
                .mapToObj(branch -> new Branch(test().orElseThrow(), branch, children.get(branch)))
                .toList();
    }

    /** Returns the commonest class here. */
    public int label() {
        return Weights.heaviest(byClass);
    }

    public double rows() {
        return rows;
    }

    /** Weighs the training rows here that are not of the commonest class at their leaf. */
    public double wrong() {
        return wrong;
    }

    public int leaves() {
        return leavesWithin(MAX_DEPTH);
    }

    /** Returns how deep the tree can be shown with no more than this many leaves, but at least 1. */
    public int depthFor(int leaves) {
        if (leaves() <= leaves) {
            return Integer.MAX_VALUE;
        }
        int depth = 1;
        while (leavesWithin(depth + 1) <= leaves) {
            depth++;
        }
        return depth;
    }

    private int leavesWithin(int depth) {
        if (depth == 0 || isLeaf()) {
            return 1;
        }
        int leaves = 0;
        for (DecisionTree child : children) {
            leaves += child.rows > 0 ? child.leavesWithin(depth - 1) : 0;
        }
        return leaves;
    }

    @Override
    public int predict(int row) {
        double[] votes = new double[byClass.length];
        vote(row, 1, votes);
        return Weights.heaviest(votes);
    }

    /** A row stops where no training row went on, and goes down every branch where its value is missing. */
    private void vote(int row, double weight, double[] votes) {
        int branch = test == null ? 0 : test.branch(row);
        if (branch == Column.MISSING) {
            for (DecisionTree child : children) {
                if (child.rows > 0) {
                    child.vote(row, weight * child.rows / rows, votes);
                }
            }
        } else if (test != null && children.get(branch).rows > 0) {
            children.get(branch).vote(row, weight, votes);
        } else {
            for (int label = 0; label < votes.length; label++) {
                votes[label] += weight * byClass[label] / rows;
            }
        }
    }
}
