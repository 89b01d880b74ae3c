package dev.inarow.internal.tuning.fitting;

/** The activation that holds a number between 0 and a ceiling. The loops have no branch, so the JIT vectorises them. */
final class ClippedRelu {
    static final float NO_CEILING = 1e6f;

    /** Turns any positive number that can occur into at least 1. */
    private static final float STEEP = 1e20f;

    private ClippedRelu() {}

    static void apply(float[] numbers, int count, float ceiling) {
        for (int i = 0; i < count; i++) {
            numbers[i] = Math.max(0, Math.min(ceiling, numbers[i]));
        }
    }

    /** Clears the gradient wherever the activation was clipped, and multiplies the rest by a factor. */
    static void backward(float[] activations, int count, float ceiling, float factor, float[] gradient) {
        for (int i = 0; i < count; i++) {
            gradient[i] *= factor * Math.min(1, activations[i] * (ceiling - activations[i]) * STEEP);
        }
    }
}
