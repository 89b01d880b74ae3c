package dev.inarow.internal.learning.algorithm;

import dev.inarow.internal.learning.model.ModelEvaluator;

/** One algorithm at work on a model, on one thread. No student ever asks the solver. */
public interface Learner {
    /** Returns the judge through which it sees and plays. */
    ModelEvaluator judge();

    /** Plays a game that has begun to its end, and learns from it. */
    void learnFrom(Episode game, Rates rates);

    /** Tells whether more games would teach it nothing. */
    default boolean isDone() {
        return false;
    }
}
