package dev.inarow.internal.solver.core;

import dev.inarow.internal.board.Board;

/**
 * The scale of all exact searches. A score is for the side to move: 0 is a draw, a win is one more than the cells left
 * empty at the end, and a loss is minus that. In tic-tac-toe a win with the fifth stone scores 5, and one with the
 * ninth 1. So the winner hurries and the loser delays, and a position's score does not depend on where the search
 * began.
 */
public final class ExactScore {
    private ExactScore() {}

    /** Returns the score of a win that comes once so many stones are down; 0 or less if that is past the end. */
    public static int winAt(int cells, int stones) {
        return cells + 1 - stones;
    }

    /** Returns how many stones are down at the end of a game with this score, which is not a draw. */
    public static int lastPly(int cells, int score) {
        return cells + 1 - Math.abs(score);
    }

    /** Scores a finished game for {@code side}. */
    public static int ofFinished(Board board, int side) {
        if (board.status() == Board.DRAW) {
            return 0;
        }
        int win = winAt(board.rules().grid().size(), board.stoneCount());
        return board.status() == side ? win : -win;
    }
}
