package dev.inarow.internal.mining.learner;

import dev.inarow.internal.mining.table.Column;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What a learner sees: rows of inputs, each with its class, its line in the file and a weight above 0. A label is a
 * class's place among {@link #classes}.
 */
public record Examples(List<Column> inputs, Column target, List<Integer> lines, List<Double> weights) {
    public int size() {
        return lines.size();
    }

    public List<String> classes() {
        return target.values();
    }

    public int label(int row) {
        return target.code(row);
    }

    public double weight(int row) {
        return weights.get(row);
    }

    public int[] allRows() {
        return IntStream.range(0, size()).toArray();
    }

    public double[] weightByClass(int[] rows) {
        double[] byClass = new double[classes().size()];
        for (int row : rows) {
            byClass[label(row)] += weight(row);
        }
        return byClass;
    }
}
