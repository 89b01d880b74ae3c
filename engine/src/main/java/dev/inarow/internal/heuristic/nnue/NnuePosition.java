package dev.inarow.internal.heuristic.nnue;

import dev.inarow.internal.heuristic.pvs.SearchPosition;

/**
 * A position that is evaluated by an {@link Nnue}. The search updates its accumulators move by move; these methods list
 * the same features from scratch, for training and for tests.
 */
public interface NnuePosition extends SearchPosition {
    /** Lists the features as {@code side} sees the position. One that occurs twice is listed twice. */
    int[] features(int side);

    int[] moveFeatures(int cell);
}
