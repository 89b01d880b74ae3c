package dev.inarow.internal.mining.analysis;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.statistics.interval.BinomialConfidenceInterval;
import org.apache.commons.statistics.interval.Interval;

/** Rows counted by their class and by the class predicted. A share of no rows is NaN. */
public final class Confusion {
    private static final double OUTSIDE_INTERVAL = 0.05;

    private final int[][] counts;

    private Confusion(int classes) {
        counts = new int[classes][classes];
    }

    static Confusion of(Classifier model, Examples examples, int[] rows) {
        Confusion confusion = new Confusion(examples.classes().size());
        for (int row : rows) {
            confusion.counts[examples.label(row)][model.predict(row)]++;
        }
        return confusion;
    }

    Confusion plus(Confusion other) {
        Confusion sum = new Confusion(counts.length);
        for (int actual = 0; actual < counts.length; actual++) {
            for (int predicted = 0; predicted < counts.length; predicted++) {
                sum.counts[actual][predicted] = count(actual, predicted) + other.count(actual, predicted);
            }
        }
        return sum;
    }

    public int count(int actual, int predicted) {
        return counts[actual][predicted];
    }

    public int rows() {
        return Arrays.stream(counts).flatMapToInt(Arrays::stream).sum();
    }

    public int right() {
        return IntStream.range(0, counts.length)
                .map(label -> count(label, label))
                .sum();
    }

    public double accuracy() {
        return (double) right() / rows();
    }

    /** The lower end of Wilson's 95% interval on the accuracy. */
    public double low() {
        return Math.max(0, interval().getLowerBound());
    }

    public double high() {
        return Math.min(1, interval().getUpperBound());
    }

    public double precision(int label) {
        return (double) count(label, label)
                / Arrays.stream(counts).mapToInt(row -> row[label]).sum();
    }

    public double recall(int label) {
        return (double) count(label, label) / Arrays.stream(counts[label]).sum();
    }

    private Interval interval() {
        return BinomialConfidenceInterval.WILSON_SCORE.fromErrorRate(rows(), right(), OUTSIDE_INTERVAL);
    }
}
