package dev.inarow.internal.heuristic.nnue;

import dev.inarow.internal.heuristic.pvs.SearchPosition;

/** A field that judges by {@link NnueWeights}. It lists its features slowly and plainly here, for training and for tests. */
public interface NnuePosition extends SearchPosition {
    int[] features(int side);

    int[] moveFeatures(int cell);
}
