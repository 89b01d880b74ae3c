package dev.inarow.internal.solver.general;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.heuristic.tactics.Tactics;

/**
 * Hands out one position's moves: a shortlist of the best few in order, then the rest as the board lists them. Sorting
 * them all at every ply would take memory in the square of the board's size, and if the first few fail the others
 * mostly do too.
 */
final class MovePicker {
    private static final int SHORTLIST = 32;

    private final Board board;
    private final Tactics tactics;
    private final int[] shortlist = new int[SHORTLIST];
    private final long[] priorities = new long[SHORTLIST];
    private int listed;
    private int handedOut;
    private boolean hasRest;
    private int lastOfRest;
    /** The first {@link Tactics#isIdle idle} move, which stands for all of them. */
    private int idleMove;

    MovePicker(Board board, Tactics tactics) {
        this.board = board;
        this.tactics = tactics;
    }

    /** Starts on the board's position. The table's move goes first; it is given as {@code symmetry} maps it. */
    void start(int[] symmetry, int tableMove) {
        listed = 0;
        handedOut = 0;
        hasRest = false;
        lastOfRest = Board.NONE;
        idleMove = Board.NONE;
        int only = tactics.onlyMove();
        if (only != Board.NONE) {
            shortlist[listed++] = only;
            return;
        }
        for (int cell = board.nextMove(Board.NONE); cell != Board.NONE; cell = board.nextMove(cell)) {
            if (!isSpareIdleMove(cell)) {
                offer(cell, symmetry[cell] == tableMove ? Long.MAX_VALUE : tactics.priority(cell));
            }
        }
    }

    /** Returns {@link Board#NONE} after the last move. */
    int next() {
        if (handedOut < listed) {
            return shortlist[handedOut++];
        }
        while (hasRest) {
            lastOfRest = board.nextMove(lastOfRest);
            hasRest = lastOfRest != Board.NONE;
            if (hasRest && !isListed(lastOfRest) && !isSpareIdleMove(lastOfRest)) {
                return lastOfRest;
            }
        }
        return Board.NONE;
    }

    /** Sends the move just handed out to the end of the shortlist, and tells whether that could be done. */
    boolean defer() {
        if (handedOut >= listed) {
            return false;
        }
        int cell = shortlist[--handedOut];
        System.arraycopy(shortlist, handedOut + 1, shortlist, handedOut, listed - handedOut - 1);
        shortlist[listed - 1] = cell;
        return true;
    }

    private boolean isSpareIdleMove(int cell) {
        if (!tactics.isIdle(cell)) {
            return false;
        }
        idleMove = idleMove == Board.NONE ? cell : idleMove;
        return cell != idleMove;
    }

    private void offer(int cell, long priority) {
        if (listed == SHORTLIST) {
            hasRest = true;
            if (priority <= priorities[SHORTLIST - 1]) {
                return;
            }
            listed--;
        }
        int place = listed++;
        for (; place > 0 && priorities[place - 1] < priority; place--) {
            shortlist[place] = shortlist[place - 1];
            priorities[place] = priorities[place - 1];
        }
        shortlist[place] = cell;
        priorities[place] = priority;
    }

    private boolean isListed(int cell) {
        for (int listedCell : shortlist) {
            if (listedCell == cell) {
                return true;
            }
        }
        return false;
    }
}
