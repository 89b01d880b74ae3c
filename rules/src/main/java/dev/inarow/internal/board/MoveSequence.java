package dev.inarow.internal.board;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A position as it is handed from one board, search or process to another: a {@link Start}, and the moves played
 * from there. Immutable.
 *
 * <p>A move is a cell. In the prover's sequences it may also be {@link Board#NONE}, for a pass.
 */
public final class MoveSequence implements Comparable<MoveSequence>, Serializable {
    public static final MoveSequence EMPTY_BOARD = from(Start.EMPTY_BOARD);

    private static final long serialVersionUID = 2;

    private final Start start;
    private final int[] moves;

    /** Keeps the array. */
    MoveSequence(Start start, int[] moves) {
        this.start = start;
        this.moves = moves;
    }

    public static MoveSequence fromEmptyBoard(int... moves) {
        return from(Start.EMPTY_BOARD, moves);
    }

    public static MoveSequence from(Start start, int... moves) {
        return new MoveSequence(start, moves.clone());
    }

    public Start start() {
        return start;
    }

    /** As {@link Board#turnPly}, after all the moves. */
    public int turnPly() {
        return start.turnPly() + moves.length;
    }

    /** Counts the stones on the board after all the moves, none of which may be a pass. */
    public int stoneCount() {
        return start.stoneCount() + moves.length;
    }

    /**
     * Returns a position that is worth the same to its side to move, by the same moves, and in which the count of stones
     * tells the turn as in ordinary play: this one, or this one with the sides swapped. Stored results hold only those.
     */
    public Optional<MoveSequence> withOrdinaryTurn(Rules rules) {
        if (start.turnShift() == 0) {
            return Optional.of(this);
        }
        return rules.sidesAreAlike() && start.turnShift() == rules.stonesPerTurn()
                ? Optional.of(new MoveSequence(start.withSidesSwapped(rules.stonesPerTurn()), moves))
                : Optional.empty();
    }

    /** Returns the sequence from the same start with one more move. */
    public MoveSequence then(int move) {
        int[] longer = Arrays.copyOf(moves, moves.length + 1);
        longer[moves.length] = move;
        return new MoveSequence(start, longer);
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
        return start.equals(earlier.start) && sharedWith(earlier.moves, earlier.length()) == earlier.length();
    }

    /** Orders sequences as a dictionary orders words, so that related positions come together. */
    @Override
    public int compareTo(MoveSequence other) {
        return start.equals(other.start) ? Arrays.compare(moves, other.moves) : start.compareTo(other.start);
    }

    /** Counts the first moves that are the same here and among the first {@code length} of another history. */
    int sharedWith(int[] history, int length) {
        int differs = Arrays.mismatch(history, 0, length, moves, 0, moves.length);
        return differs < 0 ? length : differs;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof MoveSequence sequence
                && start.equals(sequence.start)
                && Arrays.equals(moves, sequence.moves);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(moves) + start.turnPly();
    }

    @Override
    public String toString() {
        return (start.isSetUp() ? start.toString() : "") + Arrays.toString(moves);
    }
}
