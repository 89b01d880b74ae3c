package dev.inarow.internal.mining.learner;

import dev.inarow.internal.mining.table.Column;

/** The rows that reach a node of a tree. Each has a weight, which is a fraction of its own if it took several branches. */
final class Sample {
    private final int[] rows;
    private final int[] labels;
    private final double[] weights;
    private final double[] byClass;
    private int size;

    Sample(int classes, int capacity) {
        rows = new int[capacity];
        labels = new int[capacity];
        weights = new double[capacity];
        byClass = new double[classes];
    }

    static Sample of(Examples examples, int[] rows) {
        Sample sample = new Sample(examples.classes().size(), rows.length);
        for (int row : rows) {
            sample.add(row, examples.label(row), examples.weight(row));
        }
        return sample;
    }

    void add(int row, int label, double weight) {
        rows[size] = row;
        labels[size] = label;
        weights[size++] = weight;
        byClass[label] += weight;
    }

    int size() {
        return size;
    }

    int row(int index) {
        return rows[index];
    }

    int label(int index) {
        return labels[index];
    }

    double weight(int index) {
        return weights[index];
    }

    double[] byClass() {
        return byClass;
    }

    double totalWeight() {
        return Weights.sum(byClass);
    }

    boolean hasOneClass() {
        int classes = 0;
        for (double weight : byClass) {
            classes += weight > 0 ? 1 : 0;
        }
        return classes <= 1;
    }

    /** As in C4.5, a row for which the test has no branch is shared among them in proportion to the other rows. */
    Sample[] split(SplitTest test) {
        int[] branches = new int[size];
        int[] sizes = new int[test.branches()];
        int undecided = 0;
        for (int i = 0; i < size; i++) {
            branches[i] = test.branch(rows[i]);
            if (branches[i] == Column.MISSING) {
                undecided++;
            } else {
                sizes[branches[i]]++;
            }
        }
        Sample[] parts = new Sample[sizes.length];
        for (int branch = 0; branch < parts.length; branch++) {
            parts[branch] = new Sample(byClass.length, sizes[branch] == 0 ? 0 : sizes[branch] + undecided);
        }
        for (int i = 0; i < size; i++) {
            if (branches[i] != Column.MISSING) {
                parts[branches[i]].add(rows[i], labels[i], weights[i]);
            }
        }
        if (undecided > 0) {
            shareUndecided(branches, parts);
        }
        return parts;
    }

    private void shareUndecided(int[] branches, Sample[] parts) {
        double decided = 0;
        for (Sample part : parts) {
            decided += part.totalWeight();
        }
        for (Sample part : parts) {
            double share = part.totalWeight() / decided;
            for (int i = 0; share > 0 && i < size; i++) {
                if (branches[i] == Column.MISSING) {
                    part.add(rows[i], labels[i], weights[i] * share);
                }
            }
        }
    }
}
