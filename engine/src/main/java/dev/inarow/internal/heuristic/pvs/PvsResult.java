package dev.inarow.internal.heuristic.pvs;

import java.util.List;

/**
 * What a {@link Pvs} found: an estimate, never a proof.
 *
 * @param line the principal variation, which begins with the best move and is never empty
 * @param score a {@link HeuristicScore}; {@link HeuristicScore#NONE} if the search was stopped before it had scored a
 *     move
 * @param depth in plies
 */
public record PvsResult(List<Integer> line, int score, int depth) {
    public int move() {
        return line.get(0);
    }
}
