package dev.inarow.internal.dataset;

import dev.inarow.internal.board.Board;
import java.io.Serializable;

/**
 * Which positions a data set holds.
 *
 * @param ply just this one, or {@link #ANY_PLY}
 * @param sample how many to draw from those, or {@link #ALL}
 */
public record Selection(boolean finalOnly, int ply, boolean noThreats, boolean distinct, int sample, long seed)
        implements Serializable {
    public static final int ANY_PLY = -1;
    public static final int ALL = 0;

    boolean admits(Board board) {
        return (ply == ANY_PLY || board.ply() == ply)
                && (!finalOnly || board.status() != Board.PENDING)
                && (!noThreats || (board.status() == Board.PENDING && !hasThreat(board)));
    }

    /** Tells whether either side would make a line on a cell that can be played now. In Ultimate: would take a board. */
    private static boolean hasThreat(Board board) {
        for (int cell = board.nextMove(Board.NONE); cell != Board.NONE; cell = board.nextMove(cell)) {
            if (board.completesLine(cell, Board.X) || board.completesLine(cell, Board.O)) {
                return true;
            }
        }
        return false;
    }
}
