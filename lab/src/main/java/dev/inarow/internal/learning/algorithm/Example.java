package dev.inarow.internal.learning.algorithm;

/**
 * A position for a neural network to learn.
 *
 * @param value the target for the mover
 * @param cells the legal moves; none if the policy has nothing to learn
 * @param shares for each of those, the policy's target
 */
@SuppressWarnings("ArrayRecordComponent") // Examples are never compared.
record Example(int[] features, int mover, float value, int[] cells, float[] shares) {}
