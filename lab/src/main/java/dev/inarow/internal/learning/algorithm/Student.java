package dev.inarow.internal.learning.algorithm;

import dev.inarow.internal.learning.model.ModelEvaluator;
import dev.inarow.internal.learning.model.RatedMoves;

/** A network as {@link AlphaZero} teaches it. Each lesson is about the evaluator's position. For one thread. */
interface Student {
    ModelEvaluator evaluator();

    /** Takes the search's visits as the policy's target. Its value is learned later, once the game has ended. */
    void learnPolicy(RatedMoves visits);

    /**
     * Takes the value's target.
     *
     * @param wasSearched whether {@link #learnPolicy} was called for this position of this game
     */
    void learnValue(float targetForX, boolean wasSearched, float alpha);

    /** Puts all that was learned so far into the model. */
    default void endRound(float alpha) {}
}
