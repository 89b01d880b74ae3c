package dev.inarow.bench.tune;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * One layer's weights, and their training by the Adam optimiser. A row of weights may share <em>factors</em> with
 * others (feature factorisation): it is then its own part plus a row for each factor, so what is learned of a common
 * row carries over to the rare ones.
 */
final class AdamLayer {
    private static final float BETA_1 = 0.9f;
    private static final float BETA_2 = 0.999f;
    /** The factors' learning rate, as a share of the rows' own. */
    private static final float FACTOR_SHARE = 0.3f;

    /** Keeps a row that is seldom seen from taking large steps. */
    private static final float EPSILON = 1e-4f;

    final float[] weights;
    final float[] gradient;

    private final int width;
    private final float limit;
    private final int[][] factors;
    private final float[] factorGradient;

    // Adam's moving averages of the gradient and of its square: for the rows' own parts, and then for the factors.
    private final float[] means;
    private final float[] squares;

    private int steps;

    AdamLayer(float[] weights, int width, float limit, IntFunction<int[]> factorsOfRow) {
        this.weights = weights;
        this.width = width;
        this.limit = limit;
        gradient = new float[weights.length];
        factors = IntStream.range(0, weights.length / width)
                .mapToObj(factorsOfRow)
                .toArray(int[][]::new);
        factorGradient = new float
                [width
                        * (1
                                + Arrays.stream(factors)
                                        .flatMapToInt(Arrays::stream)
                                        .max()
                                        .orElse(0))];
        means = new float[weights.length + factorGradient.length];
        squares = new float[means.length];
    }

    /** Moves the weights against the gradient that has been gathered, and clears it. */
    void step(double rate) {
        steps++;
        float size = (float) (rate * Math.sqrt(1 - Math.pow(BETA_2, steps)) / (1 - Math.pow(BETA_1, steps)));
        Arrays.fill(factorGradient, 0);
        for (int row = 0; row < factors.length; row++) {
            for (int factor : factors[row]) {
                for (int i = 0; i < width; i++) {
                    factorGradient[factor * width + i] += gradient[row * width + i];
                }
            }
        }
        toChanges(gradient, 0, size);
        toChanges(factorGradient, weights.length, size * FACTOR_SHARE);
        for (int row = 0; row < factors.length; row++) {
            for (int factor : factors[row]) {
                for (int i = 0; i < width; i++) {
                    gradient[row * width + i] += factorGradient[factor * width + i];
                }
            }
        }
        for (int i = 0; i < weights.length; i++) {
            weights[i] = Math.max(-limit, Math.min(limit, weights[i] - gradient[i]));
        }
        Arrays.fill(gradient, 0);
    }

    /**
     * Updates the moving averages from index {@code first} on, and replaces each gradient by the change to its weight.
     */
    private void toChanges(float[] gradients, int first, float size) {
        for (int i = 0; i < gradients.length; i++) {
            // The tiny term keeps a mean that only fades away from the slow denormal numbers.
            means[first + i] = BETA_1 * means[first + i] + (1 - BETA_1) * gradients[i] + 1e-20f;
            squares[first + i] = BETA_2 * squares[first + i] + (1 - BETA_2) * gradients[i] * gradients[i] + 1e-20f;
            gradients[i] = size * means[first + i] / ((float) Math.sqrt(squares[first + i]) + EPSILON);
        }
    }
}
