package dev.inarow.internal.solver.ultimate;

/**
 * The proof numbers of a position that has not been searched. They grow exponentially with the plies to look at, and with
 * the network's doubt. The constants were tuned for time on the engine's games.
 */
final class FirstGuess {
    // The powers of two that each ply adds, and each logit of the network's estimate.
    private static final float PER_PLY = 0.17f;
    private static final float PER_LOGIT = 1.9f;

    private static final float MOST_LOGITS = 6;

    /** The network counts a draw as half a win, but here it is a success for the defender. */
    private static final float DRAW_LOGITS = 0.7f;

    /** To show that the mover fails, each of its moves must be refuted. */
    private static final float SHARE_PER_MOVE = 0.23f;

    private static final int MANTISSA_BITS = 23;

    private FirstGuess() {}

    static float ofProof(float logits, boolean moverAttacks, int horizon) {
        return roughPowerOfTwo(PER_PLY * horizon - advantage(logits, moverAttacks));
    }

    static float ofDisproof(float logits, boolean moverAttacks, int horizon, int moves) {
        return roughPowerOfTwo(PER_PLY * horizon + advantage(logits, moverAttacks))
                * (1 + SHARE_PER_MOVE * (moves - 2));
    }

    private static float advantage(float logits, boolean moverAttacks) {
        float forGoal = logits + (moverAttacks ? -DRAW_LOGITS : DRAW_LOGITS);
        return PER_LOGIT * Math.max(-MOST_LOGITS, Math.min(MOST_LOGITS, forGoal));
    }

    /** Writes the power into a float's exponent, from where its fraction spills into the mantissa. */
    private static float roughPowerOfTwo(float power) {
        return Float.intBitsToFloat((int) (power * (1 << MANTISSA_BITS)) + Float.floatToRawIntBits(1));
    }
}
