package dev.inarow.internal.net;

import dev.inarow.internal.alphabeta.Field;

/** A field that judges by {@link Weights}. It lists its features slowly and plainly here, for training and for tests. */
public interface LearnedField extends Field {
    int[] features(int side);

    int[] moveFeatures(int cell);
}
