package dev.inarow.internal.dataset;

import dev.inarow.input.InputException;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.census.Sweep;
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

    /** Refuses a selection that is empty in every game, or that cannot be made in this one. */
    public void requirePossibleIn(Rules rules) {
        if (finalOnly && noThreats) {
            throw new InputException("Asking for final positions and for no threats leaves no position: the second"
                    + " keeps only unfinished games.");
        }
        if (distinct && !Sweep.canUseAllSymmetries(rules)) {
            throw new InputException(
                    rules.spec() + " has too many symmetries to list, so its positions cannot be told distinct.");
        }
    }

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
