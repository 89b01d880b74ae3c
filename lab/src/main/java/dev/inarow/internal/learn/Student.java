package dev.inarow.internal.learn;

import dev.inarow.internal.model.Judge;

/** One algorithm at work on a model, on one thread. No student ever asks the solver. */
public interface Student {
    /** Returns the judge through which it sees and plays. */
    Judge judge();

    /** Plays a game that has begun to its end, and learns from it. */
    void learnFrom(Episode game, Rates rates);

    /** Tells whether more games would teach it nothing. */
    default boolean isDone() {
        return false;
    }
}
