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
            listed += isActive(inputs[input]);
        }
        count = listed;
    }

    /** Returns 1 if ReLU lets the number through, and else 0. It goes by the sign bit: a branch would often be mispredicted. */
    public static int isActive(float output) {
        return ~Float.floatToRawIntBits(output) >>> 31;
    }

    /** Takes these rows as the inputs, in a pass whose values are all 1. */
    public void list(int[] inputRows) {
        count = inputRows.length;
        System.arraycopy(inputRows, 0, rows, 0, count);
    }

    void run() {
        MatrixKernels.CHOICE.fastest().combineRows(values, rows, count, layer.weights, outputs);
    }
}
