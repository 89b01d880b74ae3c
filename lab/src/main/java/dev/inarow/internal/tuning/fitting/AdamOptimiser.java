package dev.inarow.internal.tuning.fitting;

import dev.inarow.internal.heuristic.nnue.Layer;
import dev.inarow.internal.learning.algorithm.Adam;

/**
 * Trains one layer by Adam with weight decay (AdamW). The forward pass gets the weights rounded as the engine will round
 * them, so the network learns to live with that. The loops have no branch, so the JIT vectorises them.
 */
final class AdamOptimiser {
    private static final float BETA_2 = 0.999f;
    private static final float WEIGHT_DECAY = 0.05f;

    /** Keeps a weight that is seldom used from taking large steps. It suits a gradient summed over a batch. */
    private static final float EPSILON = 4e-3f;

    /** A float this large has no bits for a fraction, so adding it and taking it away again rounds a number. */
    private static final float ROUNDER = 3 << 22;

    private final Layer layer;
    private final float[] weights;
    private final float[] rounded;
    private final Adam adam;

    private int steps;

    AdamOptimiser(Layer layer, float[] weights, float[] rounded) {
        this.layer = layer;
        this.weights = weights;
        this.rounded = rounded;
        adam = new Adam(weights, new float[weights.length], new float[weights.length], BETA_2, EPSILON);
        round();
    }

    Layer layer() {
        return layer;
    }

    /** Moves the weights against the gradient, and clears it. */
    void step(float[] gradient, double rate) {
        steps++;
        float size = (float) (rate * Math.sqrt(1 - Math.pow(BETA_2, steps)) / (1 - Math.pow(Adam.BETA_1, steps)));
        adam.step(gradient, 0, weights.length, size, (float) (1 - rate * WEIGHT_DECAY));
        float limit = layer.limit();
        for (int i = 0; i < weights.length; i++) {
            weights[i] = Math.max(-limit, Math.min(limit, weights[i]));
        }
        round();
    }

    private void round() {
        if (layer.scale() == 0) {
            System.arraycopy(weights, 0, rounded, 0, weights.length);
            return;
        }
        float rounder = ROUNDER / layer.scale();
        for (int i = 0; i < weights.length; i++) {
            rounded[i] = weights[i] + rounder - rounder;
        }
    }
}
