package dev.inarow.internal.tuning.fitting;

import dev.inarow.internal.heuristic.nnue.FeatureSet;
import dev.inarow.internal.heuristic.nnue.Layer;
import dev.inarow.internal.heuristic.nnue.NnueWeights;
import dev.inarow.internal.heuristic.pattern.PatternFeatures;
import dev.inarow.internal.heuristic.pvs.SearchPosition;
import java.util.function.IntConsumer;

/**
 * An engine's network in real numbers, run from scratch and then backwards for the gradient. It computes what the
 * engine's own version does. For one thread, and one position at a time.
 */
interface Backpropagation {
    /** Reads the weights as they are at each call, and adds to the gradient. */
    static Backpropagation of(FeatureSet featureSet, NnueWeights weights, NnueWeights gradient) {
        return featureSet instanceof PatternFeatures patterns
                ? new PatternBackpropagation(patterns, weights, gradient)
                : new UltimateBackpropagation(weights, gradient);
    }

    /** Returns the log-odds that the mover wins. The other methods are about this position, until the next call. */
    float forward(SearchPosition position);

    Layer quickPolicy();

    void listMoveFeatures(int cell, IntConsumer sink);

    /** Returns what the network adds to a move's logit in the quick policy. */
    float moveLogit(int cell);

    /** Takes the derivative of the loss by a {@link #moveLogit}. */
    void backwardFromMove(int cell, float error);

    /** Takes the derivative of the loss by the value, after those by the moves, and finishes the gradient. */
    void backward(float error);
}
