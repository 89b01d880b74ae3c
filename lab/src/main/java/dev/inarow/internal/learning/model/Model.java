package dev.inarow.internal.learning.model;

import dev.inarow.internal.board.Rules;
import java.io.DataOutput;
import java.io.IOException;

/** What a learner has learned of one game. */
public sealed interface Model permits ValueTable, TupleNet {
    Rules rules();

    /** Makes a judge for one thread, on the empty board. */
    ModelEvaluator newJudge();

    /** Tells whether a move's rating is its value, from -1 to 1. If not, it is the logarithm of its odds of being played. */
    boolean ratesByValue();

    /** Counts the positions of a table, or the weights of a network. */
    long states();

    /** Writes what playing needs, and if {@code whole}, also what going on with learning needs. */
    void write(DataOutput out, boolean whole) throws IOException;
}
