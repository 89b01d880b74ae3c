package dev.inarow.internal.solver.proof;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.solver.prover.lines.LineTable;

/**
 * Tests the follow-up strategy of gravity games (Allis's claimeven), which ends a branch of a proof: the hero answers
 * each move directly on top of it, and so gets every second cell of each column, counted from the top. The test fills
 * the board as that would at worst, and looks for lines. {@code GravityNode.followUpBound} has the argument.
 */
final class FollowUp {
    static final int FAILS = -1;

    private final LineTable lines;
    private final int columns;
    private final int rows;
    private final byte[] atWorst;

    FollowUp(Rules rules) {
        lines = new LineTable(rules);
        columns = rules.grid().columns();
        rows = rules.grid().rows();
        atWorst = new byte[lines.cells];
    }

    /** With the rival to move, returns the step's operand: 1 more than the odd column, 0 for none, or {@link #FAILS}. */
    int find(Board board, int hero, boolean mustWin) {
        if (board.emptyCount() % 2 == 0) {
            return works(board, hero, mustWin, -1) ? 0 : FAILS;
        }
        for (int column = 0; column < columns; column++) {
            if (winsInOddRow(board, hero, column) && works(board, hero, mustWin, column)) {
                return column + 1;
            }
        }
        return FAILS;
    }

    private boolean winsInOddRow(Board board, int hero, int column) {
        for (int row = rows - 2; row > 0 && board.stoneAt((row - 1) * columns + column) == Board.EMPTY; row -= 2) {
            if (board.completesLine(row * columns + column, hero)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Tells whether the strategy reaches the goal. In {@code oddColumn}, or none for -1, the hero gets the other rows.
     */
    private boolean works(Board board, int hero, boolean mustWin, int oddColumn) {
        int rival = Board.opponent(hero);
        for (int column = 0; column < columns; column++) {
            boolean reachable = true;
            for (int row = 0, cell = column; row < rows; row++, cell += columns) {
                int stone = board.stoneAt(cell);
                if (stone == Board.EMPTY) {
                    boolean answer = (rows - row) % 2 == (column == oddColumn ? 0 : 1) && !board.isLegal(cell);
                    stone = answer ? hero : reachable ? rival : Board.EMPTY;
                    reachable = reachable && !(answer && board.completesLine(cell, hero));
                }
                atWorst[cell] = (byte) stone;
            }
        }
        return !hasLine(rival) && (!mustWin || hasLine(hero));
    }

    private boolean hasLine(int side) {
        for (int[] line : lines.cellsOf) {
            int filled = 0;
            while (filled < line.length && atWorst[line[filled]] == side) {
                filled++;
            }
            if (filled == line.length) {
                return true;
            }
        }
        return false;
    }
}
