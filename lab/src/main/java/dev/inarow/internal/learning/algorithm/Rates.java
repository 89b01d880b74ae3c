package dev.inarow.internal.learning.algorithm;

import dev.inarow.internal.learning.model.RatedMoves;
import dev.inarow.internal.runtime.random.FastRandom;

/**
 * The settings as they stand at some point of a run.
 *
 * @param alpha the step size
 * @param gamma the discount for each step
 * @param lambda how far a target looks to the end of the game, and not to the next value
 * @param epsilon the share of moves that are random
 * @param temperature of Boltzmann exploration; 0 for none
 */
public record Rates(float alpha, float gamma, float lambda, float epsilon, float temperature) {
    /** Returns any move with the chance epsilon, and else one by {@link #exploit}. */
    int explore(RatedMoves moves, FastRandom dice) {
        return dice.fraction() < epsilon ? dice.below(moves.count) : exploit(moves, dice);
    }

    /** Returns the best move or, at a temperature, one drawn by its rating. */
    int exploit(RatedMoves moves, FastRandom dice) {
        if (temperature == 0) {
            return moves.greedy(dice);
        }
        moves.weigh(temperature);
        return moves.draw(dice);
    }
}
