package dev.inarow.internal.heuristic.pattern;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.hash.Hashing;
import dev.inarow.internal.heuristic.pvs.HeuristicScore;
import dev.inarow.internal.heuristic.pvs.MoveList;
import dev.inarow.internal.runtime.budget.NodeCounter;
import java.util.Arrays;

/**
 * Looks for a win at Gomoku by fours and open threes. Each attack costs the more, the less the policy likes it, and each
 * round allows a line of play a higher cost. So what it finds first is short and natural, and has a small proof.
 */
public final class VctSearch {
    private static final int LONGEST = 80;
    private static final int TABLE_BITS = 16;
    private static final int PLAN_BITS = 12;

    private static final int COST_OF_THREE = 256;
    private static final int COST_OF_FOUR = 96;
    private static final int PERCENT_OF_DOUBT = 70;
    private static final int FIRST_ALLOWANCE = 512;
    private static final int STEP = 256;

    /** A position that the network rates lower than this needs the more allowance left to be looked at. */
    private static final int CONVINCING = 600;

    // An entry has the top of the hash, and then this flag with a move, or else the allowance that was not enough.
    private static final long WON = 1 << 16;
    private static final long CHECK_MASK = -WON << 1;
    private static final int ANY_ALLOWANCE = (int) WON - 1;

    private final GomokuPosition field;
    private final PatternBoard board;
    private final MoveList[] lists = new MoveList[LONGEST + 1];
    private final long[] table = new long[1 << TABLE_BITS];

    /** What won after the same attacks and the same last block. The defender's other stones seldom change that. */
    private final int[] plans = new int[1 << PLAN_BITS];

    private int nodesLeft;
    private boolean cutShort;
    private int firstMove;

    public VctSearch(GomokuPosition field) {
        this.field = field;
        board = field.board;
        Arrays.setAll(lists, height -> new MoveList());
    }

    /** Returns the first move of a win for the side to move, or {@link Board#NONE}. {@code attacks} is a hash of its stones. */
    public int find(long attacks, int nodes, NodeCounter pulse) {
        nodesLeft = nodes;
        cutShort = true;
        for (int allowance = FIRST_ALLOWANCE;
                cutShort && nodesLeft-- > 0 && allowance < ANY_ALLOWANCE;
                allowance += STEP) {
            cutShort = false;
            if (attack(0, allowance, attacks, Board.NONE, pulse)) {
                return firstMove;
            }
        }
        return Board.NONE;
    }

    private boolean attack(int height, int allowance, long attacks, int lastBlock, NodeCounter pulse) {
        pulse.beat();
        int outcome = height == 0 ? HeuristicScore.NONE : field.outcome();
        if (outcome != HeuristicScore.NONE || height >= LONGEST) {
            return HeuristicScore.isWin(outcome);
        }
        if (field.mustAnswer()) {
            int block = field.plane.cellOfPlace[board.find(Board.opponent(field.toMove()), CellPatterns.WINS)];
            return winsWith(block, height, allowance, attacks, pulse);
        }
        long hash = field.hash();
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
        if (height > 0 && field.forcedWin(0, pulse) > 0) {
            return true;
        }
        boolean cutBefore = cutShort;
        cutShort = false;
        boolean wins = tryAttacks(height, allowance, attacks, lastBlock, pulse);
        if (wins || nodesLeft > 0) {
            table[slot] = (hash & CHECK_MASK) | (wins ? WON | firstMove : cutShort ? allowance : ANY_ALLOWANCE);
        }
        cutShort |= cutBefore;
        return wins;
    }

    private boolean tryAttacks(int height, int allowance, long attacks, int lastBlock, NodeCounter pulse) {
        if (height > 0 && CONVINCING - field.estimate() > allowance) {
            cutShort = true;
            return false;
        }
        int side = field.toMove();
        int powers = CellPatterns.THREATENS | CellPatterns.BUILDS;
        int plan = (int) (attacks ^ Hashing.zobrist(lastBlock, Board.DRAW)) & (plans.length - 1);
        int planned = plans[plan];
        boolean hasPlan = planned > 0 && board.has(field.plane.placeOfCell[planned], side, powers);
        if (hasPlan && attacksWith(planned, height, allowance - COST_OF_FOUR, attacks, pulse)) {
            return true;
        }
        MoveList list = lists[height];
        list.clear();
        field.listWith(list, side, powers);
        for (int rank = 0; rank < list.size() && nodesLeft > 0; rank++) {
            int cell = list.pick(rank);
            int left = allowance
                    - (list.promise(0) - list.promise(rank)) * PERCENT_OF_DOUBT / 100
                    - (board.has(field.plane.placeOfCell[cell], side, CellPatterns.THREATENS)
                            ? COST_OF_FOUR
                            : COST_OF_THREE);
            if (!(hasPlan && cell == planned) && attacksWith(cell, height, left, attacks, pulse)) {
                plans[plan] = cell;
                return true;
            }
        }
        return false;
    }

    private boolean attacksWith(int cell, int height, int allowance, long attacks, NodeCounter pulse) {
        cutShort |= allowance < 0;
        return allowance >= 0
                && winsWith(cell, height, allowance, attacks ^ Hashing.zobrist(cell, field.toMove()), pulse);
    }

    private boolean winsWith(int cell, int height, int allowance, long attacks, NodeCounter pulse) {
        field.play(cell);
        boolean wins = isDefenceless(height + 1, allowance, attacks, pulse);
        field.undo();
        firstMove = cell;
        return wins;
    }

    private boolean isDefenceless(int height, int allowance, long attacks, NodeCounter pulse) {
        int outcome = field.outcome();
        if (outcome != HeuristicScore.NONE || !field.isPressed()) {
            return outcome != HeuristicScore.NONE && HeuristicScore.isLoss(outcome);
        }
        MoveList list = lists[height];
        list.clear();
        field.listMoves(list);
        for (int rank = 0; rank < list.size(); rank++) {
            int reply = list.pick(rank);
            field.play(reply);
            boolean loses = nodesLeft > 0 && attack(height + 1, allowance, attacks, reply, pulse);
            field.undo();
            if (!loses) {
                return false;
            }
        }
        return true;
    }
}
