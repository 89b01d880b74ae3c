package dev.inarow.internal.heuristic.pattern;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.hash.Hashing;
import dev.inarow.internal.heuristic.pvs.HeuristicScore;
import dev.inarow.internal.heuristic.pvs.MoveList;
import dev.inarow.internal.runtime.budget.NodeCounter;
import java.util.Arrays;

/**
 * Threat-space search: looks for a win in which every move of the attacker's makes a threat. The defender then has very
 * few answers, so it sees far deeper than a search of all moves. With fours alone that is a victory by continuous fours
 * (VCF). In Connect6 it also tries open threes.
 *
 * <p>It is one depth-first pass that tries every answer but only some threats, and gives up after a number of nodes. So
 * it may miss a win. The engines run it at the leaves of their search, mostly for a few dozen nodes.
 */
public final class ThreatSpaceSearch {
    private static final int MAX_PLIES = 64;
    private static final int FAILURE_BITS = 13;
    /** That a whole search ran out of nodes is remembered only if it had more than this. */
    private static final int MAX_UNCACHED_NODES = 40;

    private final PatternPosition position;
    private final MoveList[] lists = new MoveList[MAX_PLIES];

    /** Positions where the attacker found no win: each a hash, mixed with that of the limits that the search had. */
    private final long[] failures = new long[1 << FAILURE_BITS];

    private int attacker;
    private int nodesLeft;

    ThreatSpaceSearch(PatternPosition position) {
        this.position = position;
        Arrays.setAll(lists, height -> new MoveList());
    }

    /**
     * Returns the plies of a win for the side to move, or 0 if it finds none.
     *
     * @param weakThreats how many {@linkplain PatternPosition#listThreats weak threats} one variation may have. A four
     *     is never counted, so in Gomoku any number above 0 allows them all
     */
    public int run(int weakThreats, int nodes, NodeCounter counter) {
        long limitsHash = Hashing.zobrist(-nodes * MAX_PLIES - weakThreats, 0);
        if (nodes > MAX_UNCACHED_NODES && hasFailed(limitsHash)) {
            return 0;
        }
        attacker = position.toMove();
        nodesLeft = nodes;
        int plies = attack(0, weakThreats, Board.NONE, counter);
        if (plies == 0 && nodes > MAX_UNCACHED_NODES) {
            noteFailure(limitsHash);
        }
        return plies;
    }

    private int search(int height, int weakThreats, int previous, NodeCounter counter) {
        counter.count();
        int outcome = position.outcome();
        boolean attackerMoves = position.toMove() == attacker;
        if (outcome != HeuristicScore.NONE) {
            return (attackerMoves ? HeuristicScore.isWin(outcome) : HeuristicScore.isLoss(outcome))
                    ? Math.max(1, HeuristicScore.plies(outcome))
                    : 0;
        }
        if (--nodesLeft < 0 || height == MAX_PLIES) {
            return 0;
        }
        if (!attackerMoves) {
            return defend(height, weakThreats, previous, counter);
        }
        long limitsHash = Hashing.zobrist(-weakThreats, Board.DRAW);
        if (hasFailed(limitsHash)) {
            return 0;
        }
        int plies = attack(height, weakThreats, previous, counter);
        if (plies == 0 && nodesLeft >= 0) {
            noteFailure(limitsHash);
        }
        return plies;
    }

    /** Tries the attacker's threats until one wins. A forced block counts as a move, and may keep the attack going. */
    private int attack(int height, int weakThreats, int previous, NodeCounter counter) {
        MoveList list = lists[height];
        list.clear();
        boolean answering = position.mustAnswer();
        if (answering) {
            position.listMoves(list);
        } else {
            position.listThreats(list, previous, weakThreats > 0);
        }
        for (int rank = 0; rank < list.size() && nodesLeft >= 0; rank++) {
            int cell = list.pick(rank);
            boolean isFour = position.board.has(position.padded.placeOfCell[cell], attacker, CellPatterns.MAKES_FOUR);
            position.play(cell);
            int plies = search(
                    height + 1,
                    isFour || answering ? weakThreats : weakThreats - 1,
                    answering ? previous : cell,
                    counter);
            position.undo();
            if (plies > 0) {
                return plies + 1;
            }
        }
        return 0;
    }

    /** Tries every answer to the threat, and returns the plies of the longest defence; or 0 if one holds. */
    private int defend(int height, int weakThreats, int previous, NodeCounter counter) {
        if (!position.isUnderThreat()) {
            return 0;
        }
        MoveList list = lists[height];
        list.clear();
        position.listMoves(list);
        int longest = 0;
        for (int rank = 0; rank < list.size(); rank++) {
            position.play(list.pick(rank));
            int plies = search(height + 1, weakThreats, previous, counter);
            position.undo();
            if (plies == 0) {
                return 0;
            }
            longest = Math.max(longest, plies);
        }
        return longest + 1;
    }

    private boolean hasFailed(long limitsHash) {
        long key = position.hash() ^ limitsHash;
        return failures[(int) (key >>> -FAILURE_BITS)] == key;
    }

    private void noteFailure(long limitsHash) {
        long key = position.hash() ^ limitsHash;
        failures[(int) (key >>> -FAILURE_BITS)] = key;
    }
}
