package dev.inarow.internal.board;

import dev.inarow.input.InputException;
import dev.inarow.internal.geometry.Grid;
import dev.inarow.internal.hash.Hashing;
import java.io.Serializable;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The position before the first move: the empty board, or a <em>set-up</em> of any stones with either side to move.
 * Immutable.
 *
 * <p>In ordinary play the count of stones tells whose turn it is. After a set-up the turn may be ahead of that count, by
 * the {@link #turnShift}. Each move adds one to both, so the shift stays the same for the whole game.
 */
public final class Start implements Comparable<Start>, Serializable {
    /** The ordinary start of every game. */
    public static final Start EMPTY_BOARD = new Start(new int[0], new byte[0], 0, Board.NONE);

    private static final long serialVersionUID = 1;

    private final int[] cells;
    private final byte[] sides;
    private final int turnShift;
    private final int target;

    private Start(int[] cells, byte[] sides, int turnShift, int target) {
        this.cells = cells;
        this.sides = sides;
        this.turnShift = turnShift;
        this.target = target;
    }

    /**
     * Makes a set-up.
     *
     * @param stones what each cell holds
     * @param stonesLeft how many stones the side to move has left in its turn, from 1 to a whole turn's
     * @param target the small board that Ultimate's side to move is sent to, or {@link Board#NONE}
     * @throws InputException if a stone floats under gravity, or both sides have a line
     */
    public static Start of(Rules rules, byte[] stones, int toMove, int stonesLeft, int target) {
        int[] cells = IntStream.range(0, stones.length)
                .filter(cell -> stones[cell] != Board.EMPTY)
                .toArray();
        byte[] sides = new byte[cells.length];
        Grid grid = rules.grid();
        for (int i = 0; i < cells.length; i++) {
            sides[i] = stones[cells[i]];
            if (rules.hasGravity() && cells[i] >= grid.columns() && stones[cells[i] - grid.columns()] == Board.EMPTY) {
                throw refusal("the stone on " + grid.name(cells[i]) + " has nothing under it");
            }
        }
        // Turns come round every 2P plies. O's last stone is the one after ply P, and X's the one after ply 2P.
        int round = 2 * rules.stonesPerTurn();
        int turnPly = (toMove == Board.O ? rules.stonesPerTurn() : round) + 1 - stonesLeft;
        Start start = new Start(cells, sides, Math.floorMod(turnPly - cells.length, round), target);
        // A board judges the lines as it takes the stones.
        Board board = rules.newBoard();
        board.setUp(MoveSequence.from(start));
        if (board instanceof UltimateBoard ultimate && (ultimate.target() != target || board.moveCount() == 0)) {
            // To be sent to a closed board is to be sent nowhere.
            start = new Start(cells, sides, start.turnShift, Board.NONE);
        }
        return start.equals(EMPTY_BOARD) ? EMPTY_BOARD : start;
    }

    static InputException refusal(String reason) {
        return new InputException("This board cannot be set up: " + reason + ".");
    }

    /** Tells whether this is anything but the ordinary start. */
    public boolean isSetUp() {
        return cells.length > 0 || turnShift != 0 || target != Board.NONE;
    }

    public int stoneCount() {
        return cells.length;
    }

    /** Returns the cell of a stone. They come in rising order, and so from the bottom up under gravity. */
    public int cellAt(int index) {
        return cells[index];
    }

    public int sideAt(int index) {
        return sides[index];
    }

    /** Returns by how many plies the turn is ahead of the count of stones: from 0 to one less than two whole turns. */
    public int turnShift() {
        return turnShift;
    }

    /** Returns a ply of ordinary play at which the turn stands as it does here, for {@link Rules#sideAt} and its kin. */
    public int turnPly() {
        return cells.length + turnShift;
    }

    /** Returns the small board that Ultimate's first move is sent to, or {@link Board#NONE}. */
    public int target() {
        return target;
    }

    /** Gives each side the other's stones and turn. */
    Start withSidesSwapped(int stonesPerTurn) {
        byte[] swapped = new byte[sides.length];
        for (int i = 0; i < swapped.length; i++) {
            swapped[i] = (byte) Board.opponent(sides[i]);
        }
        return new Start(cells, swapped, (turnShift + stonesPerTurn) % (2 * stonesPerTurn), target);
    }

    /** Returns the Zobrist key of the turn shift, which tells the same stones with another turn apart. Ordinarily 0. */
    public long turnHash() {
        return Hashing.ofWord(-turnShift);
    }

    @Override
    public int compareTo(Start other) {
        int order = Arrays.compare(cells, other.cells);
        order = order != 0 ? order : Arrays.compare(sides, other.sides);
        order = order != 0 ? order : Integer.compare(turnShift, other.turnShift);
        return order != 0 ? order : Integer.compare(target, other.target);
    }

    @Override
    public boolean equals(Object other) {
        return other == this || (other instanceof Start start && compareTo(start) == 0);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(new int[] {Arrays.hashCode(cells), Arrays.hashCode(sides), turnShift, target});
    }

    @Override
    public String toString() {
        return Arrays.toString(cells) + Arrays.toString(sides) + "+" + turnShift + "@" + target;
    }
}
