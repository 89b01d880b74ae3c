package dev.inarow.internal.solver.core;

import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.runtime.budget.NodeCounter;
import dev.inarow.internal.runtime.budget.Stopped;

/**
 * One thread's exact search with a null window. A <em>probe</em> answers only "is the score at least this?", which lets
 * alpha-beta prune hardest; {@link ScoreNarrowing} probes until it knows enough. The searches of one solver share a
 * transposition table, so each probe gains from those before it.
 */
public interface NullWindowSearch {
    /** Goes to the unfinished position after these moves. */
    void setUp(MoveSequence moves);

    /**
     * Returns a bound on the {@link ExactScore score}: a lower one if it is {@code target} or more, else an upper one.
     *
     * @throws Stopped when the counter says to stop; the search is then ready for another probe
     */
    int probe(int target, NodeCounter counter);

    /** Returns a move that achieves the lower bound that the last probe returned. */
    int provenMove();
}
