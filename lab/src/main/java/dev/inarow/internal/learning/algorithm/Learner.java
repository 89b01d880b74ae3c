package dev.inarow.internal.learning.algorithm;

import dev.inarow.internal.learning.model.ModelEvaluator;

/** One algorithm at work on a model, on one thread. No learner ever asks the solver. */
public interface Learner {
    /** Returns the evaluator through which it sees and plays. */
    ModelEvaluator evaluator();

    /** Plays a game that has begun to its end, and learns from it. */
    void learnFrom(Episode game, Hyperparameters settings);

    /** Puts into the model what it has gathered from some games. Nothing else may be kept from round to round. */
    default void endRound(Hyperparameters settings) {}

    /** Tells whether more games would teach it nothing. */
    default boolean isDone() {
        return false;
    }
}
