package dev.inarow.internal.solver.prover.attack;

import dev.inarow.internal.runtime.budget.NodeCounter;
import dev.inarow.internal.solver.prover.lines.LineState;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Proposes moves in the order of the {@link MoveRanking}, all at the same cost, and doubles a node's moves each time.
 */
public record RankedMoveProposer(LineState state) implements MoveProposer {
    private static final int FIRST_WIDTH = 8;

    @Override
    public Proposal propose(BitSet unlisted, int listed, double limit, NodeCounter counter) {
        int[] ranked = MoveRanking.sort(state, unlisted);
        return Proposal.atCost(Arrays.copyOf(ranked, Math.min(ranked.length, Math.max(FIRST_WIDTH, listed))), EASY);
    }
}
