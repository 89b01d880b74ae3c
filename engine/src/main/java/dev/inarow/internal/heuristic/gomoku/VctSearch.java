package dev.inarow.internal.heuristic.gomoku;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.hash.Hashing;
import dev.inarow.internal.heuristic.pattern.CellPatterns;
import dev.inarow.internal.heuristic.pattern.PatternBoard;
import dev.inarow.internal.heuristic.pvs.HeuristicScore;
import dev.inarow.internal.heuristic.pvs.MoveList;
import dev.inarow.internal.runtime.budget.NodeCounter;
import java.util.Arrays;

/**
 * Looks for a victory by continuous threats (VCT) at Gomoku: a win in which every move makes a four or an open three.
 * It serves the prover, which then proves what was found, and so wants the win with the smallest proof.
 *
 * <p>It deepens by cost rather than by plies. Each threat has a cost, the higher the less the policy likes it, and each
 * round gives a variation a larger <em>allowance</em> to spend. So the first win that it finds is short and natural.
 * {@code ThreatSpaceSearch}, which is built to be cheap at the engine's leaves, finds too few such wins to serve here.
 */
public final class VctSearch {
    private static final int MAX_PLIES = 80;
    private static final int TABLE_BITS = 16;
    private static final int KILLER_BITS = 12;

    private static final int COST_OF_THREE = 256;
    private static final int COST_OF_FOUR = 96;
    /** A threat also costs this share of the gap between its priority and the best threat's. */
    private static final int PERCENT_OF_PRIORITY_GAP = 70;

    private static final int FIRST_ALLOWANCE = 512;
    private static final int STEP = 256;

    /** A position that the network rates below this is searched only if the allowance left covers the gap. */
    private static final int PROMISING_SCORE = 600;

    // An entry of the transposition table has the top of the hash, and then either this flag and the winning move, or
    // the allowance that was not enough.
    private static final long WON = 1 << 16;
    private static final long CHECK_MASK = -WON << 1;
    private static final int ANY_ALLOWANCE = (int) WON - 1;

    private final GomokuPosition position;
    private final PatternBoard board;
    private final MoveList[] lists = new MoveList[MAX_PLIES + 1];
    private final long[] table = new long[1 << TABLE_BITS];

    /**
     * Killer moves: what won after the same threats and the same last block. The defender's other stones seldom matter.
     */
    private final int[] killers = new int[1 << KILLER_BITS];

    private int nodesLeft;
    /** Whether some variation ran out of allowance, so that another round could find more. */
    private boolean cutShort;

    private int firstMove;

    public VctSearch(GomokuPosition position) {
        this.position = position;
        board = position.board;
        Arrays.setAll(lists, height -> new MoveList());
    }

    /**
     * Returns the first move of a win for the side to move, or {@link Board#NONE}.
     *
     * @param attacks the Zobrist hash of that side's stones alone
     */
    public int find(long attacks, int nodes, NodeCounter counter) {
        nodesLeft = nodes;
        cutShort = true;
        for (int allowance = FIRST_ALLOWANCE;
                cutShort && nodesLeft-- > 0 && allowance < ANY_ALLOWANCE;
                allowance += STEP) {
            cutShort = false;
            if (attack(0, allowance, attacks, Board.NONE, counter)) {
                return firstMove;
            }
        }
        return Board.NONE;
    }

    private boolean attack(int height, int allowance, long attacks, int lastBlock, NodeCounter counter) {
        counter.count();
        int outcome = height == 0 ? HeuristicScore.NONE : position.outcome();
        if (outcome != HeuristicScore.NONE || height >= MAX_PLIES) {
            return HeuristicScore.isWin(outcome);
        }
        if (position.mustAnswer()) {
            int block =
                    position.padded.cellOfPlace[board.find(Board.opponent(position.toMove()), CellPatterns.MAKES_LINE)];
            return winsWith(block, height, allowance, attacks, counter);
        }
        long hash = position.hash();
        int slot = (int) hash & (table.length - 1);
        if (((table[slot] ^ hash) & CHECK_MASK) == 0) {
            int known = (char) table[slot];
            if ((table[slot] & WON) != 0) {
                firstMove = known;
                return true;
            }
            if (known >= allowance) {
                cutShort |= known != ANY_ALLOWANCE;
                return false;
            }
        }
        nodesLeft--;
        if (height > 0 && position.forcedWin(0, counter) > 0) {
            return true;
        }
        boolean cutBefore = cutShort;
        cutShort = false;
        boolean wins = tryAttacks(height, allowance, attacks, lastBlock, counter);
        if (wins || nodesLeft > 0) {
            table[slot] = (hash & CHECK_MASK) | (wins ? WON | firstMove : cutShort ? allowance : ANY_ALLOWANCE);
        }
        cutShort |= cutBefore;
        return wins;
    }

    private boolean tryAttacks(int height, int allowance, long attacks, int lastBlock, NodeCounter counter) {
        if (height > 0 && PROMISING_SCORE - position.estimate() > allowance) {
            cutShort = true;
            return false;
        }
        int side = position.toMove();
        int flags = CellPatterns.MAKES_FOUR | CellPatterns.MAKES_OPEN_THREE;
        int killerSlot = (int) (attacks ^ Hashing.zobrist(lastBlock, Board.DRAW)) & (killers.length - 1);
        int killer = killers[killerSlot];
        boolean hasKiller = killer > 0 && board.has(position.padded.placeOfCell[killer], side, flags);
        if (hasKiller && attacksWith(killer, height, allowance - COST_OF_FOUR, attacks, counter)) {
            return true;
        }
        MoveList list = lists[height];
        list.clear();
        position.listWith(list, side, flags);
        for (int rank = 0; rank < list.size() && nodesLeft > 0; rank++) {
            int cell = list.pick(rank);
            int left = allowance
                    - (list.priority(0) - list.priority(rank)) * PERCENT_OF_PRIORITY_GAP / 100
                    - (board.has(position.padded.placeOfCell[cell], side, CellPatterns.MAKES_FOUR)
                            ? COST_OF_FOUR
                            : COST_OF_THREE);
            if (!(hasKiller && cell == killer) && attacksWith(cell, height, left, attacks, counter)) {
                killers[killerSlot] = cell;
                return true;
            }
        }
        return false;
    }

    private boolean attacksWith(int cell, int height, int allowance, long attacks, NodeCounter counter) {
        cutShort |= allowance < 0;
        return allowance >= 0
                && winsWith(cell, height, allowance, attacks ^ Hashing.zobrist(cell, position.toMove()), counter);
    }

    private boolean winsWith(int cell, int height, int allowance, long attacks, NodeCounter counter) {
        position.play(cell);
        boolean wins = allDefencesLose(height + 1, allowance, attacks, counter);
        position.undo();
        firstMove = cell;
        return wins;
    }

    private boolean allDefencesLose(int height, int allowance, long attacks, NodeCounter counter) {
        int outcome = position.outcome();
        if (outcome != HeuristicScore.NONE || !position.isUnderThreat()) {
            return outcome != HeuristicScore.NONE && HeuristicScore.isLoss(outcome);
        }
        MoveList list = lists[height];
        list.clear();
        position.listMoves(list);
        for (int rank = 0; rank < list.size(); rank++) {
            int reply = list.pick(rank);
            position.play(reply);
            boolean loses = nodesLeft > 0 && attack(height + 1, allowance, attacks, reply, counter);
            position.undo();
            if (!loses) {
                return false;
            }
        }
        return true;
    }
}
