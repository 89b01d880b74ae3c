package dev.inarow.internal.learning.algorithm;

import dev.inarow.internal.heuristic.simd.MatrixKernels;
import dev.inarow.internal.learning.model.LayerPass;
import dev.inarow.internal.learning.model.NeuralLayer;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Adds up one thread's gradient for a layer, and then follows it by Adam. It steps only the rows that had an input, which
 * on a large board are few.
 */
final class LayerOptimiser {
    private static final float BETA_1 = Float.parseFloat(System.getProperty("B1", "0.9"));
    private static final float BETA_2 = 0.99f;
    private static final float WEIGHT_DECAY = Float.parseFloat(System.getProperty("WD", "0.01"));

    /** Keeps a weight that is seldom used from taking large steps. */
    private static final float EPSILON = Float.parseFloat(System.getProperty("EPS", "0.01"));

    /** Keeps a moving average that only fades away from the slow denormal numbers. */
    private static final float TINY = 1e-20f;

    final float[] gradient;

    private final NeuralLayer layer;
    private final BitSet usedRows = new BitSet();

    LayerOptimiser(NeuralLayer layer) {
        this.layer = layer;
        gradient = new float[layer.weights.length];
    }

    /** @param errors the derivatives of the loss by the pass's outputs */
    void addGradient(LayerPass pass, float[] errors) {
        MatrixKernels kernels = MatrixKernels.CHOICE.fastest();
        for (int i = 0; i < pass.count; i++) {
            kernels.addToRow(pass.values[i], errors, gradient, pass.rows[i]);
            usedRows.set(pass.rows[i] / layer.width);
        }
    }

    void step(float rate) {
        usedRows.stream().forEach(row -> step(row * layer.width, (row + 1) * layer.width, rate));
        usedRows.clear();
    }

    /** The JIT vectorises these loops only while each is short. */
    private void step(int from, int to, float rate) {
        float[] weights = layer.weights;
        float[] means = layer.means;
        float[] squares = layer.squares;
        float kept = 1 - rate * WEIGHT_DECAY;
        for (int i = from; i < to; i++) {
            means[i] = BETA_1 * means[i] + (1 - BETA_1) * gradient[i] + TINY;
        }
        for (int i = from; i < to; i++) {
            squares[i] = BETA_2 * squares[i] + (1 - BETA_2) * gradient[i] * gradient[i] + TINY;
        }
        for (int i = from; i < to; i++) {
            weights[i] = kept * weights[i] - rate * means[i] / ((float) Math.sqrt(squares[i]) + EPSILON);
        }
        Arrays.fill(gradient, from, to, 0);
    }
}
