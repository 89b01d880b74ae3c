package dev.inarow.internal.board;

import java.io.Serializable;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A position as it is handed from one board, search or process to another: a start, and the moves played from there.
 * Every game starts on the empty board, so only the moves are stored. Immutable.
 *
 * <p>A move is a cell. In the prover's sequences it may also be {@link Board#NONE}, for a pass.
 */
public final class MoveSequence implements Comparable<MoveSequence>, Serializable {
    public static final MoveSequence EMPTY_BOARD = new MoveSequence(new int[0]);

    private static final long serialVersionUID = 1;

    private final int[] moves;

    /** Keeps the array. */
    MoveSequence(int[] moves) {
        this.moves = moves;
    }

    public static MoveSequence fromEmptyBoard(int... moves) {
        return new MoveSequence(moves.clone());
    }

    /** Returns the sequence from the same start with one more move. */
    public MoveSequence then(int move) {
        int[] longer = Arrays.copyOf(moves, moves.length + 1);
        longer[moves.length] = move;
        return new MoveSequence(longer);
    }

    /** Counts the moves. */
    public int length() {
        return moves.length;
    }

    public int moveAt(int index) {
        return moves[index];
    }

    public IntStream stream() {
        return Arrays.stream(moves);
    }

    public int[] toArray() {
        return moves.clone();
    }

    public boolean startsWith(MoveSequence earlier) {
        return sharedWith(earlier.moves, earlier.length()) == earlier.length();
    }

    /** Orders sequences as a dictionary orders words, so that related positions come together. */
    @Override
    public int compareTo(MoveSequence other) {
        return Arrays.compare(moves, other.moves);
    }

    /** Counts the first moves that are the same here and among the first {@code length} of another history. */
    int sharedWith(int[] history, int length) {
        int differs = Arrays.mismatch(history, 0, length, moves, 0, moves.length);
        return differs < 0 ? length : differs;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof MoveSequence sequence && Arrays.equals(moves, sequence.moves);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(moves);
    }

    @Override
    public String toString() {
        return Arrays.toString(moves);
    }
}
