package dev.inarow.internal.heuristic.pattern;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.hash.Hashing;
import dev.inarow.internal.heuristic.pvs.HeuristicScore;
import dev.inarow.internal.heuristic.pvs.MoveList;
import dev.inarow.internal.runtime.budget.NodeCounter;
import java.util.Arrays;

/**
 * Looks for a win in which the defender is pressed at every turn. It tries all his answers but only some attacks, and
 * gives up after a number of positions, so it may miss a win.
 */
final class ThreatSpaceSearch {
    private static final int LONGEST = 64;
    private static final int FAILURE_BITS = 13;
    private static final int NODES_NOT_WORTH_NOTING = 40;

    private final PatternPosition field;
    private final MoveList[] lists = new MoveList[LONGEST];

    /** Hashes of positions, mixed with the terms on which the hunter found nothing there. */
    private final long[] failures = new long[1 << FAILURE_BITS];

    private int hunter;
    private int nodesLeft;

    ThreatSpaceSearch(PatternPosition field) {
        this.field = field;
        Arrays.setAll(lists, height -> new MoveList());
    }

    /**
     * Returns the plies of a win for the side to move, or 0.
     *
     * @param threes how many of the hunter's moves may make just an open three
     */
    int run(int threes, int nodes, NodeCounter pulse) {
        long terms = Hashing.zobrist(-nodes * LONGEST - threes, 0);
        if (nodes > NODES_NOT_WORTH_NOTING && hasFailed(terms)) {
            return 0;
        }
        hunter = field.toMove();
        nodesLeft = nodes;
        int plies = attack(0, threes, Board.NONE, pulse);
        if (plies == 0 && nodes > NODES_NOT_WORTH_NOTING) {
            noteFailure(terms);
        }
        return plies;
    }

    private int hunt(int height, int threes, int previous, NodeCounter pulse) {
        pulse.beat();
        int outcome = field.outcome();
        boolean hunterMoves = field.toMove() == hunter;
        if (outcome != HeuristicScore.NONE) {
            return (hunterMoves ? HeuristicScore.isWin(outcome) : HeuristicScore.isLoss(outcome))
                    ? Math.max(1, HeuristicScore.plies(outcome))
                    : 0;
        }
        if (--nodesLeft < 0 || height == LONGEST) {
            return 0;
        }
        if (!hunterMoves) {
            return defend(height, threes, previous, pulse);
        }
        long terms = Hashing.zobrist(-threes, Board.DRAW);
        if (hasFailed(terms)) {
            return 0;
        }
        int plies = attack(height, threes, previous, pulse);
        if (plies == 0 && nodesLeft >= 0) {
            noteFailure(terms);
        }
        return plies;
    }

    private int attack(int height, int threes, int previous, NodeCounter pulse) {
        MoveList list = lists[height];
        list.clear();
        boolean answering = field.mustAnswer();
        if (answering) {
            field.listMoves(list);
        } else {
            field.listThreats(list, previous, threes > 0);
        }
        for (int rank = 0; rank < list.size() && nodesLeft >= 0; rank++) {
            int cell = list.pick(rank);
            boolean isFour = field.board.has(field.plane.placeOfCell[cell], hunter, CellPatterns.THREATENS);
            field.play(cell);
            int plies = hunt(height + 1, isFour || answering ? threes : threes - 1, answering ? previous : cell, pulse);
            field.undo();
            if (plies > 0) {
                return plies + 1;
            }
        }
        return 0;
    }

    private int defend(int height, int threes, int previous, NodeCounter pulse) {
        if (!field.isPressed()) {
            return 0;
        }
        MoveList list = lists[height];
        list.clear();
        field.listMoves(list);
        int longest = 0;
        for (int rank = 0; rank < list.size(); rank++) {
            field.play(list.pick(rank));
            int plies = hunt(height + 1, threes, previous, pulse);
            field.undo();
            if (plies == 0) {
                return 0;
            }
            longest = Math.max(longest, plies);
        }
        return longest + 1;
    }

    private boolean hasFailed(long terms) {
        long key = field.hash() ^ terms;
        return failures[(int) (key >>> -FAILURE_BITS)] == key;
    }

    private void noteFailure(long terms) {
        long key = field.hash() ^ terms;
        failures[(int) (key >>> -FAILURE_BITS)] = key;
    }
}
