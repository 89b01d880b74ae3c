package dev.inarow.internal.solver.proof;

import dev.inarow.internal.solver.prover.attack.MoveRanking;
import dev.inarow.internal.solver.prover.lines.LineState;
import dev.inarow.internal.solver.prover.lines.ProverResult;
import java.util.BitSet;

/** Tells a {@link LineProofBuilder} how the hero reaches a goal that it is known to reach from the state as it stands. */
interface LineAdvisor {
    LineState state();

    /** Tells whether the advisor can think about positions in which a side has passed. */
    boolean knowsPasses();

    int winningMove(int hero);

    /** Tells whether the hero has a chain of threats that wins. */
    default boolean hasVcf() {
        return false;
    }

    /** Tells whether the hero's win from here is known to go by threats, or threats of chains of them, alone. */
    default boolean hasVct() {
        return false;
    }

    /** Lists the live cells in the order in which to answer them. */
    default int[] replies(int hero, boolean mustWin) {
        return MoveRanking.sort(state(), state().liveCells());
    }

    /** Lists the replies that the win after a pass does not bear, in the order in which to answer them. */
    default int[] repliesBesidePass(BitSet open) {
        return MoveRanking.sort(state(), open);
    }

    /** Tells whether the hero holds without its own lines. */
    boolean blocks(int hero);

    /** Returns pairs to lay down, a move, or both. With the rival to move it may be neither. */
    ProverResult defence(int hero);
}
