package dev.inarow.internal.solver.prover.attack;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.runtime.budget.NodeCounter;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Tells a {@link DfpnSearch} which moves to try, and gives new nodes their first proof numbers, here called
 * <em>costs</em>. Each question is about the search's current position, with the attacker to move. All of it is
 * heuristic: a proposer decides how long a search takes, and never what it finds.
 */
public interface MoveProposer {
    /** The cost of a position that is won at first sight. */
    double EASY = 1;

    /** A cost stands for about so many nodes. */
    double NODES_PER_COST = 1000;

    /** Moves to try next, best first, with the cost of each, and the cost of the moves that are still unlisted. */
    @SuppressWarnings("ArrayRecordComponent") // Proposals are never compared.
    record Proposal(int[] moves, double[] costs, double costOfUnlisted) {
        public static Proposal atCost(int[] moves, double cost) {
            double[] costs = new double[moves.length];
            Arrays.fill(costs, cost);
            return new Proposal(moves, costs, cost);
        }
    }

    /** Returns the first move of what seems a victory by continuous threats (VCT), or {@link Board#NONE}. */
    default int findVct(NodeCounter counter) {
        return Board.NONE;
    }

    /** Estimates the position's cost, quickly. */
    default double estimateCost(NodeCounter counter) {
        return EASY;
    }

    /** Guesses the chance that the side to move is the one that wins, if one does. */
    default double chanceOfMover() {
        return 2.0 / 3;
    }

    /**
     * Picks one or more of the {@code unlisted} cells, of which there is at least one.
     *
     * @param listed how many moves the node has already
     * @param limit the proof number above which the search will turn elsewhere, and so what a good choice is worth
     */
    Proposal propose(BitSet unlisted, int listed, double limit, NodeCounter counter);
}
