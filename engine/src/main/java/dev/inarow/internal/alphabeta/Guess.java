package dev.inarow.internal.alphabeta;

import java.util.List;

/**
 * What a search came to think.
 *
 * @param line never empty
 * @param score {@link Score#NONE} if it was stopped before it had looked at a move
 */
public record Guess(List<Integer> line, int score, int depth) {
    public int move() {
        return line.get(0);
    }
}
