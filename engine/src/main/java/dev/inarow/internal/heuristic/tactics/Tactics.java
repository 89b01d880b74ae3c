package dev.inarow.internal.heuristic.tactics;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.UltimateBoard;

/** What one thread's search knows of its kind of game beyond the rules. It follows the board move by move. */
public interface Tactics {
    /** Starts to follow an empty board. */
    static Tactics of(Board empty) {
        return empty instanceof UltimateBoard ultimate ? new UltimateTactics(ultimate) : new LineTactics(empty);
    }

    void played(int cell, int side);

    void undone(int cell, int side);

    /** Returns a number of stones that must be down before {@code side} can have won. It may exceed the cells. */
    int earliestWin(int side);

    /** Returns a move that is as good as any other, so the rest need no search; or {@code Board.NONE}. */
    int onlyMove();

    /** Higher goes first. */
    long priority(int cell);

    /** Tells whether this move is one of a set that are all equally good. */
    boolean isIdle(int cell);

    /** Guesses how well {@code side} stands by itself, for searches that may guess. A line short of one stone is about 128. */
    long evaluation(int side);
}
