package dev.inarow.internal.heuristic.pvs;

import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.runtime.budget.NodeCounter;

/** A position that is changed in place, with what an engine knows of its game. Moves are cells. For one thread. */
public interface SearchPosition {
    int cells();

    PruningParameters pruning();

    int ply();

    int moveAt(int earlierPly);

    int toMove();

    long hash();

    void play(int cell);

    void undo();

    /** Returns the score if the end is in plain sight, as it is once the game is over; else {@link HeuristicScore#NONE}. */
    int outcome();

    /** Tells whether the opponent threatens to win at once, so that no estimate should be trusted. */
    default boolean mustAnswer() {
        return false;
    }

    /** Looks for a win by threats, for the longer the more plies of depth the search has left. Returns its plies, or 0. */
    default int forcedWin(int depth, NodeCounter counter) {
        return 0;
    }

    int estimate();

    /** Adds the moves worth a look: at least one, while the game goes on. */
    void listMoves(MoveList list);

    /** Moves to the position after these moves, keeping those that it already has. */
    default void setUp(MoveSequence moves) {
        int shared = 0;
        while (shared < Math.min(ply(), moves.length()) && moveAt(shared) == moves.moveAt(shared)) {
            shared++;
        }
        while (ply() > shared) {
            undo();
        }
        while (ply() < moves.length()) {
            play(moves.moveAt(ply()));
        }
    }
}
