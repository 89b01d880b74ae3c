package dev.inarow.bench.tune;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Some weights and their descent, by Adam. A row may share <em>traits</em> with others: it is then its own part plus a
 * row for each trait, so what is learned of a common row carries over to the rare ones.
 */
final class AdamLayer {
    private static final float MOMENTUM = 0.9f;
    private static final float PATIENCE = 0.999f;
    private static final float TRAIT_SHARE = 0.3f;

    /** Keeps a row that is seldom seen from taking large steps. */
    private static final float NOISE = 1e-4f;

    final float[] weights;
    final float[] gradient;

    private final int width;
    private final float limit;
    private final int[][] traits;
    private final float[] traitGradient;

    // The rows' own parts first, then the traits.
    private final float[] means;
    private final float[] squares;

    private int steps;

    AdamLayer(float[] weights, int width, float limit, IntFunction<int[]> traitsOfRow) {
        this.weights = weights;
        this.width = width;
        this.limit = limit;
        gradient = new float[weights.length];
        traits =
                IntStream.range(0, weights.length / width).mapToObj(traitsOfRow).toArray(int[][]::new);
        traitGradient = new float
                [width
                        * (1
                                + Arrays.stream(traits)
                                        .flatMapToInt(Arrays::stream)
                                        .max()
                                        .orElse(0))];
        means = new float[weights.length + traitGradient.length];
        squares = new float[means.length];
    }

    /** Moves the weights against the gradient that has been gathered, and clears it. */
    void step(double rate) {
        steps++;
        float size = (float) (rate * Math.sqrt(1 - Math.pow(PATIENCE, steps)) / (1 - Math.pow(MOMENTUM, steps)));
        Arrays.fill(traitGradient, 0);
        for (int row = 0; row < traits.length; row++) {
            for (int trait : traits[row]) {
                for (int i = 0; i < width; i++) {
                    traitGradient[trait * width + i] += gradient[row * width + i];
                }
            }
        }
        toChanges(gradient, 0, size);
        toChanges(traitGradient, weights.length, size * TRAIT_SHARE);
        for (int row = 0; row < traits.length; row++) {
            for (int trait : traits[row]) {
                for (int i = 0; i < width; i++) {
                    gradient[row * width + i] += traitGradient[trait * width + i];
                }
            }
        }
        for (int i = 0; i < weights.length; i++) {
            weights[i] = Math.max(-limit, Math.min(limit, weights[i] - gradient[i]));
        }
        Arrays.fill(gradient, 0);
    }

    private void toChanges(float[] slopes, int first, float size) {
        for (int i = 0; i < slopes.length; i++) {
            // The tiny term keeps a mean that only fades away from the slow denormal numbers.
            means[first + i] = MOMENTUM * means[first + i] + (1 - MOMENTUM) * slopes[i] + 1e-20f;
            squares[first + i] = PATIENCE * squares[first + i] + (1 - PATIENCE) * slopes[i] * slopes[i] + 1e-20f;
            slopes[i] = size * means[first + i] / ((float) Math.sqrt(squares[first + i]) + NOISE);
        }
    }
}
