package dev.inarow.internal.solver.ultimate;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.heuristic.ultimate.UltimateBitboard;
import dev.inarow.internal.runtime.budget.NodeCounter;

/** Answers a {@link Goal} near the end by plain depth-first search, where a table and a network cost more than they save. */
final class UltimateEndgame {
    private static final int CELLS = UltimateBitboard.CELLS;
    private static final int CELL_BITS = 7;

    // A move's priority.
    private static final int TAKES_BOARD = 3;
    private static final int BLOCKS = 1;
    private static final int REPLY = -1;
    private static final int LETS_TAKE_BOARD = -3;
    private static final int FREES_OPPONENT = -9;

    private final UltimateBitboard bits;
    private final Goal goal;

    /** By ply: the moves, each as its priority and then its cell. */
    private final int[][] movesAt = new int[CELLS + 1][CELLS];

    UltimateEndgame(UltimateBitboard bits, Goal goal) {
        this.bits = bits;
        this.goal = goal;
    }

    /** The verdict must be open. */
    boolean moverSucceeds(NodeCounter counter) {
        counter.count();
        int[] moves = movesAt[bits.ply()];
        for (int left = listMoves(moves); left > 0; left--) {
            bits.play(takeBest(moves, left) & ((1 << CELL_BITS) - 1));
            Goal.Verdict verdict = goal.verdict();
            boolean refuted =
                    verdict == Goal.Verdict.OPEN ? moverSucceeds(counter) : verdict == Goal.Verdict.MOVER_SUCCEEDS;
            bits.undo();
            if (!refuted) {
                return true;
            }
        }
        return false;
    }

    private int listMoves(int[] moves) {
        int count = 0;
        int side = bits.toMove();
        for (int boards = bits.playableBoards(); boards != 0; boards &= boards - 1) {
            int board = Integer.numberOfTrailingZeros(boards);
            int takes = bits.threats(board, side);
            int blocks = bits.threats(board, Board.opponent(side));
            for (int spots = bits.freeSpots(board); spots != 0; spots &= spots - 1) {
                int spot = Integer.numberOfTrailingZeros(spots);
                int priority =
                        TAKES_BOARD * (takes >> spot & 1) + BLOCKS * (blocks >> spot & 1) + priorityOfSendingTo(spot);
                moves[count++] = priority << CELL_BITS | UltimateBitboard.cellOf(board, spot);
            }
        }
        return count;
    }

    private int priorityOfSendingTo(int board) {
        return (bits.inPlay() >> board & 1) == 0
                ? FREES_OPPONENT
                : REPLY * Integer.bitCount(bits.freeSpots(board))
                        + LETS_TAKE_BOARD * Integer.signum(bits.threats(board, Board.opponent(bits.toMove())));
    }

    private static int takeBest(int[] moves, int count) {
        int best = moves[count - 1];
        for (int i = 0; i < count - 1; i++) {
            int move = moves[i];
            moves[i] = Math.min(move, best);
            best = Math.max(move, best);
        }
        return best;
    }
}
