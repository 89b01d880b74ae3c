package dev.inarow.internal.mining.analysis;

import dev.inarow.internal.mining.learner.Examples;
import dev.inarow.internal.mining.learner.Weights;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.statistics.interval.BinomialConfidenceInterval;
import org.apache.commons.statistics.interval.Interval;

/** Rows counted, with their weights, by their class and by the class predicted. A share of no rows is NaN. */
public final class Confusion {
    /** Stands for a row about which no model was asked. */
    static final int NO_PREDICTION = -1;

    private static final double OUTSIDE_INTERVAL = 0.05;

    private final double[][] counts;
    private double squaredWeights;

    /** Takes a label for each row. */
    Confusion(Examples examples, int[] predictions) {
        counts = new double[examples.classes().size()][examples.classes().size()];
        for (int row = 0; row < predictions.length; row++) {
            if (predictions[row] != NO_PREDICTION) {
                counts[examples.label(row)][predictions[row]] += examples.weight(row);
                squaredWeights += examples.weight(row) * examples.weight(row);
            }
        }
    }

    public boolean isEmpty() {
        return rows() == 0;
    }

    public double count(int actual, int predicted) {
        return counts[actual][predicted];
    }

    public double rows() {
        return Arrays.stream(counts).mapToDouble(Weights::sum).sum();
    }

    public double rowsOf(int label) {
        return Weights.sum(counts[label]);
    }

    public double right() {
        return IntStream.range(0, counts.length)
                .mapToDouble(label -> count(label, label))
                .sum();
    }

    public double accuracy() {
        return right() / rows();
    }

    /** The lower end of Wilson's 95% interval on the accuracy. */
    public double low() {
        return isEmpty() ? Double.NaN : Math.max(0, interval().getLowerBound());
    }

    public double high() {
        return isEmpty() ? Double.NaN : Math.min(1, interval().getUpperBound());
    }

    public double precision(int label) {
        return count(label, label)
                / Arrays.stream(counts).mapToDouble(row -> row[label]).sum();
    }

    public double recall(int label) {
        return count(label, label) / rowsOf(label);
    }

    /** A heavy row is still one observation, so this takes Kish's effective sample size. */
    private Interval interval() {
        int size = (int) Math.round(rows() * rows() / squaredWeights);
        return BinomialConfidenceInterval.WILSON_SCORE.fromErrorRate(
                size, (int) Math.round(accuracy() * size), OUTSIDE_INTERVAL);
    }
}
