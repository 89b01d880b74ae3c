package dev.inarow.internal.learning.algorithm;

import dev.inarow.internal.heuristic.simd.MatrixKernels;
import dev.inarow.internal.learning.model.LayerPass;
import dev.inarow.internal.learning.model.NeuralLayer;
import java.util.BitSet;

/**
 * Adds up one thread's gradient for a layer, and then follows it by Adam. It steps only the rows that had an input, which
 * on a large board are few.
 */
final class LayerOptimiser {
    private static final float BETA_2 = 0.99f;
    private static final float WEIGHT_DECAY = 0.03f;

    /** Keeps a weight that is seldom used from taking large steps. */
    private static final float EPSILON = 0.01f;

    final float[] gradient;

    /** For the example at hand: the derivatives of the loss by the layer's outputs. */
    final float[] errors;

    private final NeuralLayer layer;
    private final Adam adam;
    private final BitSet usedRows = new BitSet();

    // For passing errors back: the weights with a row for each output, and the errors that are not 0 with their rows.
    private float[] transposed = {};
    private final float[] listedErrors;
    private final int[] listedRows;

    LayerOptimiser(NeuralLayer layer) {
        this.layer = layer;
        adam = new Adam(layer.weights, layer.means, layer.squares, BETA_2, EPSILON);
        gradient = new float[layer.weights.length];
        errors = new float[layer.width];
        listedErrors = new float[layer.width];
        listedRows = new int[layer.width];
    }

    /** Prepares {@link #passBack} for the weights as they are now. */
    void transpose() {
        int inputs = layer.weights.length / layer.width;
        transposed = transposed.length == 0 ? new float[layer.weights.length] : transposed;
        for (int input = 0; input < inputs; input++) {
            for (int output = 0; output < layer.width; output++) {
                transposed[output * inputs + input] = layer.weights[input * layer.width + output];
            }
        }
    }

    /**
     * Turns the {@link #errors} into those of the layer before, through ReLU. It combines rows and takes no dot products,
     * whose rounding varies, since a seed must decide the model.
     */
    void passBack(float[] earlierOutputs, float[] earlierErrors) {
        int count = 0;
        for (int output = 0; output < errors.length; output++) {
            listedErrors[count] = errors[output];
            listedRows[count] = output * earlierErrors.length;
            count += errors[output] == 0 ? 0 : 1;
        }
        MatrixKernels.CHOICE.fastest().combineRows(listedErrors, listedRows, count, transposed, earlierErrors);
        for (int input = 0; input < earlierErrors.length; input++) {
            earlierErrors[input] *= LayerPass.isActive(earlierOutputs[input]);
        }
    }

    void addGradient(LayerPass pass) {
        MatrixKernels kernels = MatrixKernels.CHOICE.fastest();
        for (int i = 0; i < pass.count; i++) {
            kernels.addToRow(pass.values[i], errors, gradient, pass.rows[i]);
            usedRows.set(pass.rows[i] / layer.width);
        }
    }

    void step(float rate) {
        float kept = 1 - rate * WEIGHT_DECAY;
        usedRows.stream().forEach(row -> adam.step(gradient, row * layer.width, (row + 1) * layer.width, rate, kept));
        usedRows.clear();
    }
}
