package dev.inarow.internal.mining.analysis;

import dev.inarow.internal.mining.table.Column;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The rows that reach a node of a tree. Each has a weight, because a row with a missing value goes down every branch. */
final class Sample {
    private final Column target;
    private final int[] rows;
    private final double[] weights;
    private final double[] byClass;
    private int size;

    private Sample(Column target, int capacity) {
        this.target = target;
        rows = new int[capacity];
        weights = new double[capacity];
        byClass = new double[target.values().size()];
    }

    static Sample of(Examples examples, int[] rows) {
        Sample sample = new Sample(examples.target(), rows.length);
        Arrays.stream(rows).forEach(row -> sample.add(row, 1));
        return sample;
    }

    private void add(int row, double weight) {
        rows[size] = row;
        weights[size++] = weight;
        byClass[target.code(row)] += weight;
    }

    double[] byClass() {
        return byClass;
    }

    double weight() {
        return ClassWeights.sum(byClass);
    }

    /** Weighs the rows by value, then by class. Those with no value are left out. */
    double[][] tally(Column column) {
        double[][] tally = new double[column.values().size()][byClass.length];
        for (int i = 0; i < size; i++) {
            int code = column.code(rows[i]);
            if (code != Column.MISSING) {
                tally[code][target.code(rows[i])] += weights[i];
            }
        }
        return tally;
    }

    /** A row that cannot answer is shared among the branches in proportion to those that can. */
    List<Sample> split(SplitTest question) {
        int[] sizes = new int[question.branches()];
        double[] shares = new double[sizes.length];
        int unanswered = 0;
        for (int i = 0; i < size; i++) {
            int branch = question.branch(rows[i]);
            if (branch == Column.MISSING) {
                unanswered++;
            } else {
                sizes[branch]++;
                shares[branch] += weights[i];
            }
        }
        List<Sample> parts = new ArrayList<>();
        for (int answered : sizes) {
            parts.add(new Sample(target, answered == 0 ? 0 : answered + unanswered));
        }
        double known = ClassWeights.sum(shares);
        for (int i = 0; i < size; i++) {
            int branch = question.branch(rows[i]);
            if (branch != Column.MISSING) {
                parts.get(branch).add(rows[i], weights[i]);
                continue;
            }
            for (int each = 0; each < sizes.length; each++) {
                if (sizes[each] > 0) {
                    parts.get(each).add(rows[i], weights[i] * shares[each] / known);
                }
            }
        }
        return parts;
    }
}
