package dev.inarow.internal.heuristic.mcts;

import dev.inarow.internal.board.Board;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * What the simulations found out about one move, in one tree or summed over the trees of several threads.
 *
 * @param choice the move, as its index among the playout's choices
 * @param halfPoints the mover's total: 2 for each simulation won and 1 for each drawn
 * @param proven the result under perfect play, or {@link Board#PENDING}
 */
public record MoveStatistics(int choice, long visits, long halfPoints, int proven) {
    /** Picks the move to play: a proven win, or else the most visited of the moves that are not proven to lose. */
    public static MoveStatistics best(List<MoveStatistics> moves, int mover) {
        return Collections.max(moves, worstFirst(mover));
    }

    /** Orders moves as {@link #best} prefers them. */
    public static Comparator<MoveStatistics> worstFirst(int mover) {
        return Comparator.comparingInt((MoveStatistics move) ->
                        move.proven == mover ? 1 : move.proven == Board.opponent(mover) ? -1 : 0)
                .thenComparingLong(MoveStatistics::visits)
                .thenComparingLong(MoveStatistics::halfPoints);
    }

    public MoveStatistics plus(MoveStatistics other) {
        return new MoveStatistics(
                choice, visits + other.visits, halfPoints + other.halfPoints, Math.max(proven, other.proven));
    }

    /** Returns the mover's average result, from 0 to 1. */
    public double mean() {
        return visits == 0 ? 0.5 : halfPoints / (2.0 * visits);
    }
}
