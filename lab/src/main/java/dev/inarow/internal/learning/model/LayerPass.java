package dev.inarow.internal.learning.model;

import dev.inarow.internal.heuristic.simd.MatrixKernels;
import java.util.Arrays;

/**
 * What went into a {@link NeuralLayer} and came out, for one position. Most inputs are 0, so only the others are listed.
 * For one thread.
 */
public final class LayerPass {
    public final NeuralLayer layer;

    // For each listed input: where its row starts, and its value.
    public final int[] rows;
    public final float[] values;

    public final float[] outputs;
    public int count;

    LayerPass(NeuralLayer layer, int mostInputs) {
        this.layer = layer;
        rows = new int[mostInputs];
        values = new float[mostInputs];
        Arrays.fill(values, 1);
        outputs = new float[layer.width];
    }

    /** Takes the positive outputs of the layer before as inputs, which is the activation ReLU. */
    void listPositive(float[] inputs) {
        int listed = 0;
        for (int input = 0; input < inputs.length; input++) {
            rows[listed] = input * layer.width;
            values[listed] = inputs[input];
            // Adds 1 if the sign bit is clear: a branch would often be mispredicted.
            listed += ~Float.floatToRawIntBits(inputs[input]) >>> 31;
        }
        count = listed;
    }

    void run() {
        MatrixKernels.CHOICE.fastest().combineRows(values, rows, count, layer.weights, outputs);
    }

    /**
     * Turns the derivatives of the loss by the outputs into those by the inputs. The kernels' dot product is not used, since
     * its rounding varies, and a seed must decide the model.
     */
    public void backward(float[] outputErrors, float[] inputErrors) {
        Arrays.fill(inputErrors, 0);
        for (int i = 0; i < count; i++) {
            float error = 0;
            for (int output = 0; output < outputErrors.length; output++) {
                error += outputErrors[output] * layer.weights[rows[i] + output];
            }
            inputErrors[rows[i] / layer.width] = error;
        }
    }
}
