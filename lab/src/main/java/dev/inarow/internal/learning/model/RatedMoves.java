package dev.inarow.internal.learning.model;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.runtime.random.FastRandom;

/** The legal moves of a position, each with a rating. A <em>choice</em> is a place in this list. */
public final class RatedMoves {
    public final int[] cells;
    public final float[] ratings;

    /** Filled in by {@link #weigh}. */
    public final float[] chances;

    public int count;

    public RatedMoves(Rules rules) {
        cells = new int[rules.grid().size()];
        ratings = new float[cells.length];
        chances = new float[cells.length];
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

    /** Draws lots among the best. */
    public int greedy(FastRandom dice) {
        int chosen = 0;
        int ties = 1;
        for (int choice = 1; choice < count; choice++) {
            if (ratings[choice] > ratings[chosen]) {
                chosen = choice;
                ties = 1;
            } else if (ratings[choice] == ratings[chosen] && dice.below(++ties) == 0) {
                chosen = choice;
            }
        }
        return chosen;
    }

    /** Gives each move a chance in proportion to {@code exp(rating / temperature)}: the softmax. */
    public void weigh(float temperature) {
        float best = best();
        float total = 0;
        for (int choice = 0; choice < count; choice++) {
            chances[choice] = (float) Math.exp((ratings[choice] - best) / temperature);
            total += chances[choice];
        }
        for (int choice = 0; choice < count; choice++) {
            chances[choice] /= total;
        }
    }

    /** Draws a move by the {@link #chances}. */
    public int draw(FastRandom dice) {
        float left = dice.fraction();
        int choice = 0;
        while (choice < count - 1 && (left -= chances[choice]) >= 0) {
            choice++;
        }
        return choice;
    }
}
