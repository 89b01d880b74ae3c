package dev.inarow.internal.mining.learner;

/** What a learner has learned. */
public interface Classifier {
    /** Returns a label for a row of the examples, from its inputs alone. */
    int predict(int row);
}
