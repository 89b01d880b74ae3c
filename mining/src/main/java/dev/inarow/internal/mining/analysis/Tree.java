package dev.inarow.internal.mining.analysis;

import dev.inarow.internal.mining.table.Column;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A decision tree, or any node of one. It knows the weight of each class among the training rows that reached it. */
public final class Tree implements Classifier {
    /** A child that some training row reached, and the condition that leads there. */
    public record Branch(String condition, Tree tree) {}

    private final double[] byClass;
    private final @Nullable SplitTest question;
    private final List<Tree> children;

    Tree(Sample sample, @Nullable SplitTest question, List<Tree> children) {
        byClass = sample.byClass();
        this.question = question;
        this.children = children;
    }

    static Tree leaf(Sample sample) {
        return new Tree(sample, null, List.of());
    }

    /** Returns nothing at a leaf. */
    public Optional<SplitTest> question() {
        return Optional.ofNullable(question);
    }

    List<Tree> children() {
        return children;
    }

    public List<Branch> branches() {
        return IntStream.range(0, children.size())
                .filter(branch -> children.get(branch).rows() > 0)
                .mapToObj(branch -> new Branch(question().orElseThrow().condition(branch), children.get(branch)))
                .toList();
    }

    public int label() {
        return ClassWeights.heaviest(byClass);
    }

    public double rows() {
        return ClassWeights.sum(byClass);
    }

    /** Weighs the training rows here that are not of the commonest class. */
    public double wrong() {
        return rows() - byClass[label()];
    }

    public int leaves() {
        return leavesWithin(Integer.MAX_VALUE);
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
        return depth == 0 || children.isEmpty()
                ? 1
                : children.stream()
                        .filter(child -> child.rows() > 0)
                        .mapToInt(child -> child.leavesWithin(depth - 1))
                        .sum();
    }

    /** Returns the same questions, with the weights that other rows give them. */
    Tree refitted(Sample sample) {
        if (question == null) {
            return leaf(sample);
        }
        List<Sample> parts = sample.split(question);
        List<Tree> refitted = new ArrayList<>();
        for (int branch = 0; branch < parts.size(); branch++) {
            refitted.add(children.get(branch).refitted(parts.get(branch)));
        }
        return new Tree(sample, question, refitted);
    }

    @Override
    public int predict(int row) {
        double[] votes = new double[byClass.length];
        vote(row, 1, votes);
        return ClassWeights.heaviest(votes);
    }

    /** A row stops where no training row went on, and goes down every branch where its value is missing. */
    private void vote(int row, double weight, double[] votes) {
        int branch = question == null ? 0 : question.branch(row);
        if (branch == Column.MISSING) {
            for (Tree child : children) {
                if (child.rows() > 0) {
                    child.vote(row, weight * child.rows() / rows(), votes);
                }
            }
        } else if (question != null && children.get(branch).rows() > 0) {
            children.get(branch).vote(row, weight, votes);
        } else {
            for (int label = 0; label < votes.length; label++) {
                votes[label] += weight * byClass[label] / rows();
            }
        }
    }
}
