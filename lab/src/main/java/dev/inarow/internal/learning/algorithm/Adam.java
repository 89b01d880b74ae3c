package dev.inarow.internal.learning.algorithm;

import java.util.Arrays;

/** The update of Adam with weight decay (AdamW), for one array of weights and the moving averages that go with it. */
public final class Adam {
    public static final float BETA_1 = 0.9f;

    /** Keeps a moving average that only fades away from the slow denormal numbers. */
    private static final float TINY = 1e-20f;

    private final float[] weights;

    // The moving averages of the gradient and of its square.
    private final float[] means;
    private final float[] squares;

    private final float beta2;
    private final float epsilon;

    public Adam(float[] weights, float[] means, float[] squares, float beta2, float epsilon) {
        this.weights = weights;
        this.means = means;
        this.squares = squares;
        this.beta2 = beta2;
        this.epsilon = epsilon;
    }

    /**
     * Moves a range of the weights against the gradient, and clears that. The JIT vectorises these loops only while each is
     * short.
     *
     * @param kept the share of each weight that the decay leaves
     */
    public void step(float[] gradient, int from, int to, float size, float kept) {
        for (int i = from; i < to; i++) {
            means[i] = BETA_1 * means[i] + (1 - BETA_1) * gradient[i] + TINY;
        }
        for (int i = from; i < to; i++) {
            squares[i] = beta2 * squares[i] + (1 - beta2) * gradient[i] * gradient[i] + TINY;
        }
        for (int i = from; i < to; i++) {
            weights[i] = kept * weights[i] - size * means[i] / ((float) Math.sqrt(squares[i]) + epsilon);
        }
        Arrays.fill(gradient, from, to, 0);
    }
}
