package dev.inarow.internal.tuning.fitting;

import dev.inarow.internal.heuristic.simd.MatrixKernels;
import java.util.Arrays;

/** A sparse sum: each link adds one row of a source matrix to one row of a target. Rows are given by where they start. */
final class RowLinks {
    private final int width;
    private int[] sources = new int[1 << 8];
    private int[] targets = new int[sources.length];
    private int count;

    RowLinks(int width) {
        this.width = width;
    }

    void clear() {
        count = 0;
    }

    void add(int source, int target) {
        reserve(1);
        sources[count] = source;
        targets[count++] = target;
    }

    /**
     * Gives each of the first so many rows of the target a link, from the row that {@code rowOfPlace} has at a distance from
     * its own place. A negative row stands for none, which is hard to predict, so there is no branch on it.
     */
    void addNeighbours(int[] places, int rows, int distance, int[] rowOfPlace, int shift) {
        reserve(rows);
        int end = count;
        for (int row = 0; row < rows; row++) {
            int source = rowOfPlace[places[row] + distance];
            sources[end] = source + shift;
            targets[end] = row * width;
            end += ~source >>> (Integer.SIZE - 1);
        }
        count = end;
    }

    private void reserve(int more) {
        if (count + more > sources.length) {
            sources = Arrays.copyOf(sources, 2 * (count + more));
            targets = Arrays.copyOf(targets, sources.length);
        }
    }

    void forward(float[] source, float[] target) {
        MatrixKernels.CHOICE.fastest().addRows(source, sources, target, targets, count, width);
    }

    void backward(float[] targetGradient, float[] sourceGradient) {
        MatrixKernels.CHOICE.fastest().addRows(targetGradient, targets, sourceGradient, sources, count, width);
    }
}
