package dev.inarow.internal.learning.model;

import dev.inarow.internal.board.Rules;
import java.io.DataOutput;
import java.io.IOException;

/** A learned value function or policy for one game: a lookup table, an n-tuple network or a neural one. */
public sealed interface Model permits ValueTable, TupleNet, NeuralNet {
    Rules rules();

    /** Makes an evaluator for one thread, on the empty board. */
    ModelEvaluator newEvaluator();

    /** Tells whether a move's rating is its value, from -1 to 1. If not, it is a logit of a softmax policy. */
    boolean ratesByValue();

    /** Counts the positions of a table, or the entries in use of a network. */
    long states();

    /** Writes the weights, and if {@code forTraining} also the optimiser's state, which resuming a run needs. */
    void write(DataOutput out, boolean forTraining) throws IOException;
}
