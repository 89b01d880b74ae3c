package dev.inarow.internal.tuning.fitting;

import dev.inarow.internal.heuristic.nnue.Layer;
import java.util.Arrays;

/**
 * Trains one layer by Adam with weight decay (AdamW). The forward pass gets the weights rounded as the engine will round
 * them, so the network learns to live with that. The loops have no branch, so the JIT vectorises them.
 */
final class AdamOptimiser {
    private static final float BETA_1 = 0.9f;
    private static final float BETA_2 = 0.999f;
    private static final float WEIGHT_DECAY = 0.05f;

    /** Keeps a weight that is seldom used from taking large steps. It suits a gradient summed over a batch. */
    private static final float EPSILON = 4e-3f;

    /** Keeps a moving average that only fades away from the slow denormal numbers. */
    private static final float TINY = 1e-20f;

    /** A float this large has no bits for a fraction, so adding it and taking it away again rounds a number. */
    private static final float ROUNDER = 3 << 22;

    private final Layer layer;
    private final float[] weights;
    private final float[] rounded;

    // The moving averages of the gradient and of its square.
    private final float[] means;
    private final float[] squares;

    private int steps;

    AdamOptimiser(Layer layer, float[] weights, float[] rounded) {
        this.layer = layer;
        this.weights = weights;
        this.rounded = rounded;
        means = new float[weights.length];
        squares = new float[weights.length];
        round();
    }

    Layer layer() {
        return layer;
    }

    /** Moves the weights against the gradient, and clears it. */
    void step(float[] gradient, double rate) {
        steps++;
        float size = (float) (rate * Math.sqrt(1 - Math.pow(BETA_2, steps)) / (1 - Math.pow(BETA_1, steps)));
        float kept = (float) (1 - rate * WEIGHT_DECAY);
        float limit = layer.limit();
        for (int i = 0; i < weights.length; i++) {
            means[i] = BETA_1 * means[i] + (1 - BETA_1) * gradient[i] + TINY;
        }
        for (int i = 0; i < weights.length; i++) {
            squares[i] = BETA_2 * squares[i] + (1 - BETA_2) * gradient[i] * gradient[i] + TINY;
        }
        for (int i = 0; i < weights.length; i++) {
            weights[i] = kept * weights[i] - size * means[i] / ((float) Math.sqrt(squares[i]) + EPSILON);
        }
        for (int i = 0; i < weights.length; i++) {
            weights[i] = Math.max(-limit, Math.min(limit, weights[i]));
        }
        Arrays.fill(gradient, 0);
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
