package dev.inarow.internal.tuning.fitting;

import dev.inarow.internal.heuristic.nnue.Layer;
import dev.inarow.internal.heuristic.nnue.NnueWeights;
import dev.inarow.internal.heuristic.pattern.PatternFeatures;
import dev.inarow.internal.heuristic.pattern.PatternNetwork;
import dev.inarow.internal.heuristic.pattern.PatternPosition;
import dev.inarow.internal.heuristic.pvs.SearchPosition;
import dev.inarow.internal.heuristic.simd.MatrixKernels;
import java.util.Arrays;
import java.util.function.IntConsumer;

/** A {@link PatternNetwork} in real numbers, from its {@link CellLayers} on. */
final class PatternBackpropagation implements Backpropagation {
    private static final int WIDTH = CellLayers.WIDTH;
    private static final int UNITS = PatternFeatures.HIDDEN_UNITS;

    private final PatternFeatures features;
    private final NnueWeights weights;
    private final NnueWeights gradient;
    private final CellLayers cells;

    private final float[] pooled = new float[WIDTH];
    private final float[] inputs = new float[PatternFeatures.INPUTS];
    private final float[] units = new float[UNITS];
    private final float[] policyWeights = new float[WIDTH];
    private final float[] pooledErrors = new float[WIDTH];
    private final float[] unitErrors = new float[UNITS];
    private final float[] policyErrors = new float[WIDTH];

    private float[] poolingFactors = new float[0];

    /** For each live cell, the derivative of the loss by its move's logit. */
    private float[] moveErrors = new float[0];

    @SuppressWarnings("NullAway.Init") // Set by every forward pass.
    private PatternPosition position;

    PatternBackpropagation(PatternFeatures features, NnueWeights weights, NnueWeights gradient) {
        this.features = features;
        this.weights = weights;
        this.gradient = gradient;
        cells = new CellLayers(features, weights, gradient);
    }

    @Override
    public float forward(SearchPosition searchPosition) {
        MatrixKernels kernels = MatrixKernels.CHOICE.fastest();
        position = (PatternPosition) searchPosition;
        cells.forward(position);
        if (poolingFactors.length < cells.liveCount) {
            poolingFactors = new float[position.cells()];
            Arrays.fill(poolingFactors, PatternFeatures.POOLING_FACTOR);
            moveErrors = new float[position.cells()];
        }
        Arrays.fill(moveErrors, 0);
        kernels.multiply(poolingFactors, cells.liveCount, cells.activations, pooled);
        System.arraycopy(pooled, 0, inputs, 0, WIDTH);
        position.writeContext(inputs);
        kernels.multiply(inputs, inputs.length, weights.of(features.hidden), units);
        ClippedRelu.apply(units, UNITS, ClippedRelu.NO_CEILING);
        kernels.multiply(units, UNITS, weights.of(features.policy), policyWeights);
        return kernels.dot(units, weights.of(features.value), 0);
    }

    @Override
    public Layer quickPolicy() {
        return features.quickPolicy;
    }

    @Override
    public void listMoveFeatures(int cell, IntConsumer sink) {
        position.listMoveFeatures(cell, sink);
    }

    @Override
    public float moveLogit(int cell) {
        int row = cells.rowOf(position.padded.placeOfCell[cell]);
        return row < 0 ? 0 : MatrixKernels.CHOICE.fastest().dot(policyWeights, cells.activations, row);
    }

    @Override
    public void backwardFromMove(int cell, float error) {
        int row = cells.rowOf(position.padded.placeOfCell[cell]);
        if (row >= 0) {
            moveErrors[row / WIDTH] = error;
        }
    }

    @Override
    public void backward(float error) {
        MatrixKernels kernels = MatrixKernels.CHOICE.fastest();
        kernels.multiply(moveErrors, cells.liveCount, cells.activations, policyErrors);
        kernels.addOuterProduct(units, UNITS, policyErrors, gradient.of(features.policy));
        kernels.addToRow(error, units, gradient.of(features.value), 0);
        float[] value = weights.of(features.value);
        float[] policy = weights.of(features.policy);
        for (int unit = 0; unit < UNITS; unit++) {
            unitErrors[unit] = error * value[unit] + kernels.dot(policyErrors, policy, unit * WIDTH);
        }
        ClippedRelu.backward(units, UNITS, ClippedRelu.NO_CEILING, 1, unitErrors);
        kernels.addOuterProduct(inputs, inputs.length, unitErrors, gradient.of(features.hidden));
        float[] hidden = weights.of(features.hidden);
        for (int channel = 0; channel < WIDTH; channel++) {
            pooledErrors[channel] = kernels.dot(unitErrors, hidden, channel * UNITS);
        }
        kernels.addOuterProduct(poolingFactors, cells.liveCount, pooledErrors, cells.errors);
        kernels.addOuterProduct(moveErrors, cells.liveCount, policyWeights, cells.errors);
        cells.backward();
    }
}
