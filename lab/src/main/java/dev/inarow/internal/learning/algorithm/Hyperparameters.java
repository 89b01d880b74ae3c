package dev.inarow.internal.learning.algorithm;

import dev.inarow.internal.learning.model.RatedMoves;
import dev.inarow.internal.runtime.random.FastRandom;

/**
 * The settings as they stand at some point of a run.
 *
 * @param alpha the step size
 * @param gamma the discount for each step
 * @param lambda the trace decay: at 0 a target is the next value, and at 1 the game's result
 * @param epsilon the share of moves that are random
 * @param temperature of Boltzmann exploration; 0 for none
 */
public record Hyperparameters(float alpha, float gamma, float lambda, float epsilon, float temperature) {
    /** Epsilon-greedy: returns a random move with probability epsilon, and else one by {@link #exploit}. */
    int explore(RatedMoves moves, FastRandom random) {
        return random.fraction() < epsilon ? random.below(moves.count) : exploit(moves, random);
    }

    /** Returns the best move or, at a temperature, one drawn by its rating. */
    int exploit(RatedMoves moves, FastRandom random) {
        if (temperature == 0) {
            return moves.greedy(random);
        }
        moves.softmax(temperature);
        return moves.sample(random);
    }
}
