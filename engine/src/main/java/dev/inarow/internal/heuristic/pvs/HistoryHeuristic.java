package dev.inarow.internal.heuristic.pvs;

import dev.inarow.internal.board.Board;
import java.util.Arrays;

/**
 * Orders moves by two things that earlier cut-offs teach. The history heuristic credits each cell by how often a move
 * there has caused one. The countermove heuristic remembers which move last refuted each move of the opponent's.
 */
final class HistoryHeuristic {
    private static final int LIMIT = 1 << 14;

    private static final int COUNTERMOVE_BONUS = MoveList.PER_LOGIT;

    private final int maxBonus;
    private final int[][] credit;
    private final int[][] countermoves;

    HistoryHeuristic(int cells, int historyWeight) {
        maxBonus = historyWeight * MoveList.PER_LOGIT;
        credit = new int[Board.O + 1][cells];
        countermoves = new int[Board.O + 1][cells + 1];
        Arrays.stream(countermoves).forEach(side -> Arrays.fill(side, Board.NONE));
    }

    /** Adds both bonuses to the priorities in the list. */
    void reorder(MoveList list, int side, int lastMove) {
        int[] own = credit[side];
        int countermove = countermoves[side][lastMove + 1];
        for (int i = 0; i < list.size(); i++) {
            int cell = list.cell(i);
            list.raise(i, own[cell] * maxBonus / LIMIT + (cell == countermove ? COUNTERMOVE_BONUS : 0));
        }
    }

    /** Credits the move at {@code rank}, which caused a cut-off, and debits those that were tried before it in vain. */
    void recordCutoff(MoveList list, int rank, int side, int lastMove, int depth) {
        int plies = 1 + Math.max(0, depth) / PruningParameters.PLY;
        int change = Math.min(LIMIT / 8, 32 * plies * plies);
        countermoves[side][lastMove + 1] = list.cell(rank);
        for (int i = 0; i <= rank; i++) {
            int cell = list.cell(i);
            // Credit fades as it nears the limit, so old news gives way.
            credit[side][cell] += (i == rank ? change : -change) - credit[side][cell] * change / LIMIT;
        }
    }
}
