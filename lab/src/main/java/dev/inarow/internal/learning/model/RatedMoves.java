package dev.inarow.internal.learning.model;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.runtime.random.FastRandom;

/** The legal moves of a position, each with a rating. A <em>choice</em> is an index in this list. */
public final class RatedMoves {
    public final int[] cells;
    public final float[] ratings;

    /** Filled in by {@link #softmax}. */
    public final float[] probabilities;

    public int count;

    public RatedMoves(Rules rules) {
        cells = new int[rules.grid().size()];
        ratings = new float[cells.length];
        probabilities = new float[cells.length];
    }

    void list(Board board) {
        count = board.listMoves(cells);
    }

    public float best() {
        float best = ratings[0];
        for (int choice = 1; choice < count; choice++) {
            best = ratings[choice] > best ? ratings[choice] : best;
        }
        return best;
    }

    /** Returns the best-rated choice, and breaks ties at random. */
    public int greedy(FastRandom random) {
        int chosen = 0;
        int ties = 1;
        for (int choice = 1; choice < count; choice++) {
            if (ratings[choice] > ratings[chosen]) {
                chosen = choice;
                ties = 1;
            } else if (ratings[choice] == ratings[chosen] && random.below(++ties) == 0) {
                chosen = choice;
            }
        }
        return chosen;
    }

    /** Gives each move a probability in proportion to {@code exp(rating / temperature)}: the softmax. */
    public void softmax(float temperature) {
        float best = best();
        float total = 0;
        for (int choice = 0; choice < count; choice++) {
            probabilities[choice] = (float) Math.exp((ratings[choice] - best) / temperature);
            total += probabilities[choice];
        }
        for (int choice = 0; choice < count; choice++) {
            probabilities[choice] /= total;
        }
    }

    /** Samples a choice by the {@link #probabilities}. */
    public int sample(FastRandom random) {
        float left = random.fraction();
        int choice = 0;
        while (choice < count - 1 && (left -= probabilities[choice]) >= 0) {
            choice++;
        }
        return choice;
    }
}
