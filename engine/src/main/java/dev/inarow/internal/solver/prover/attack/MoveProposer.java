package dev.inarow.internal.solver.prover.attack;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.runtime.budget.NodeCounter;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Tells a {@link DfpnSearch} where to look, in the position of its state, with the attacker to move. All of it is opinion:
 * a scout decides how long a search takes, and never what it finds. Costs are proof numbers.
 */
public interface MoveProposer {
    /** The cost of a position that takes one look. */
    double EASY = 1;

    /** Moves to try next, best first, with the cost of each and then that of any other. */
    @SuppressWarnings("ArrayRecordComponent") // Proposals are never compared.
    record Proposal(int[] moves, double[] costs, double costOfUnlisted) {
        public static Proposal atCost(int[] moves, double cost) {
            double[] costs = new double[moves.length];
            Arrays.fill(costs, cost);
            return new Proposal(moves, costs, cost);
        }
    }

    /** Returns the first move of what seems a win in which each move threatens a chain of threats, or {@link Board#NONE}. */
    default int findVct(NodeCounter counter) {
        return Board.NONE;
    }

    /** Guesses the cost, quickly. */
    default double estimateCost(NodeCounter counter) {
        return EASY;
    }

    /** Guesses the chance that the side to move is the one that wins, if one does. */
    default double chanceOfMover() {
        return 2.0 / 3;
    }

    /** Picks one or more of the {@code unlisted} cells, of which there is one at least. Above the stake, the search will look elsewhere. */
    Proposal propose(BitSet unlisted, int listed, double limit, NodeCounter counter);
}
