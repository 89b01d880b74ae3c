package dev.inarow.internal.mining.analysis;

import dev.inarow.internal.mining.table.Column;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How alike rows are. The similarity of two is the share of columns in which they agree; a missing value agrees with
 * nothing.
 *
 * <p>A row agrees in a column with as many rows as hold its value there. So one pass that counts the values gives its
 * mean similarity to a whole class, and no pair of rows is ever compared.
 */
final class Resemblance implements Classifier {
    private final Examples examples;
    private final double[] sizes;
    /** For each input, the rows by value and class. */
    private final List<double[][]> tallies;

    Resemblance(Examples examples, int[] rows) {
        this.examples = examples;
        Sample sample = Sample.of(examples, rows);
        sizes = sample.byClass();
        tallies = examples.inputs().stream().map(sample::tally).toList();
    }

    /** Picks the class to whose rows this one is most similar on average. */
    @Override
    public int predict(int row) {
        double[] agreements = agreements(row);
        return ClassWeights.heaviest(IntStream.range(0, sizes.length)
                .mapToDouble(label -> sizes[label] == 0 ? -1 : agreements[label] / sizes[label])
                .toArray());
    }

    /** Returns a counted row's mean similarity to the others of its class, or NaN if it is alone there. */
    double typicality(int row) {
        int label = examples.label(row);
        return toOthers(row, agreements(row)[label], sizes[label]);
    }

    /** Returns a counted row's mean similarity to all the others. */
    double domainTypicality(int row) {
        return toOthers(row, ClassWeights.sum(agreements(row)), ClassWeights.sum(sizes));
    }

    /** Counts the rows of each class that have this value in this input. */
    double[] rowsWith(int input, int value) {
        return tallies.get(input)[value];
    }

    private double toOthers(int row, double agreements, double rows) {
        long withItself = examples.inputs().stream()
                .filter(column -> column.code(row) != Column.MISSING)
                .count();
        return (agreements - (double) withItself) / ((rows - 1) * tallies.size());
    }

    private double[] agreements(int row) {
        double[] byClass = new double[sizes.length];
        for (int input = 0; input < tallies.size(); input++) {
            int code = examples.inputs().get(input).code(row);
            for (int label = 0; code != Column.MISSING && label < byClass.length; label++) {
                byClass[label] += rowsWith(input, code)[label];
            }
        }
        return byClass;
    }
}
