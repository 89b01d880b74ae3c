package dev.inarow.internal.learning.model;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Start;

/**
 * Follows a game move by move, and evaluates its position by a {@link Model}. For one thread. Moving and evaluating
 * throw {@link dev.inarow.internal.runtime.budget.Stopped} once the meter of the {@link #stopCheck} is spent.
 */
public interface ModelEvaluator {
    /** Read it, but make moves only through the evaluator. */
    Board board();

    StopCheck stopCheck();

    void play(int cell);

    void undo();

    /** Takes back every move, and puts down the stones of this start. */
    void restart(Start start);

    /** Lists and rates the legal moves of a game that goes on, and returns its value for the mover, from -1 to 1. */
    float evaluate(RatedMoves moves);

    /** Goes to the position after these moves, keeping those that it already has. */
    default void setUp(MoveSequence moves) {
        Board board = board();
        if (!board.start().equals(moves.start())) {
            restart(moves.start());
        }
        int shared = board.movesSharedWith(moves);
        while (board.ply() > shared) {
            undo();
        }
        while (board.ply() < moves.length()) {
            play(moves.moveAt(board.ply()));
        }
    }

    /** Returns 1 for X and -1 for O: what turns a value for X into one for this side, and back. */
    static int sign(int side) {
        return side == Board.X ? 1 : -1;
    }

    static int resultForX(int status) {
        return status == Board.DRAW ? 0 : sign(status);
    }
}
