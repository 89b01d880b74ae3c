package dev.inarow.internal.heuristic.playout;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.UltimateBoard;
import dev.inarow.internal.runtime.random.FastRandom;

/**
 * Plays random games (playouts) from one unfinished position, the <em>start</em>, again and again on one thread. Each
 * subclass has just enough of a board to list moves and see the end, and goes back to the start by copying.
 *
 * <p>A move is named by a <em>choice</em>: its index among the legal moves, from 0 up to {@link #choices}. Their order
 * depends only on the moves taken since the playout was made, so a search tree can store choices.
 */
public abstract class Playout {
    final int cellCount;

    /** The moves of the last game, by ply. Every ply here is a {@link Board#turnPly}, so that it tells the side to move. */
    final int[] moves;

    int startPly;
    int ply;

    Playout(Board start) {
        cellCount = start.rules().grid().size();
        startPly = start.turnPly();
        moves = new int[startPly + start.emptyCount()];
        ply = startPly;
    }

    /** Picks the fastest kind that serves the board's game. It does not keep the board. */
    public static Playout from(Board start) {
        if (start instanceof UltimateBoard ultimate) {
            return UltimatePlayout.suits(start.rules()) ? new UltimatePlayout(ultimate) : new BoardPlayout(start);
        }
        if (BitboardPlayout.suits(start.rules())) {
            return new BitboardPlayout(start);
        }
        return TrackPlayout.suits(start.rules()) ? new TrackPlayout(start) : new BoardPlayout(start);
    }

    /** Plays one uniformly random game to its end, and returns its status as {@link Board} has it. */
    public final int play(FastRandom random) {
        reset();
        return finish(random);
    }

    /** Plays the game that has been begun to its end at random. */
    public int finish(FastRandom random) {
        int status;
        do {
            status = take(random.below(choices()));
        } while (status == Board.PENDING);
        return status;
    }

    /** Goes back to the start. */
    public final void reset() {
        ply = startPly;
        restore();
    }

    /** Makes the position that has been reached the start. */
    public final void restart() {
        startPly = ply;
        save();
    }

    /** Sets the subclass's board to the one that was last saved. */
    abstract void restore();

    /** Saves the subclass's board as the start. */
    abstract void save();

    /** Counts the legal moves, in a game that goes on. */
    public abstract int choices();

    public abstract int cellOf(int choice);

    /** Plays a move, and returns the new status. */
    public abstract int take(int choice);

    public final int ply() {
        return ply;
    }

    /** Counts the moves that the last game added to the position. */
    public final int length() {
        return ply - startPly;
    }

    /** Returns one of the moves that the last game added. */
    public final int move(int index) {
        return moves[startPly + index];
    }
}
