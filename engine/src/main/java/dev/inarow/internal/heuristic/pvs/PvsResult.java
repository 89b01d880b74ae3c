package dev.inarow.internal.heuristic.pvs;

import java.util.List;

/**
 * What a search came to think.
 *
 * @param line never empty
 * @param score {@link HeuristicScore#NONE} if it was stopped before it had looked at a move
 */
public record PvsResult(List<Integer> line, int score, int depth) {
    public int move() {
        return line.get(0);
    }
}
