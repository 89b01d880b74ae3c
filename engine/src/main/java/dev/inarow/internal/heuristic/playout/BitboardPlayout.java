package dev.inarow.internal.heuristic.playout;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Option;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.geometry.Grid;
import java.util.Arrays;

/**
 * Plays small flat boards with lines of up to four, on one bitboard for each side. The rows lie one after another with
 * a clear bit between them, so that no line runs round an edge, and two shifts in each direction find any line.
 */
final class BitboardPlayout extends Playout {
    private static final int MAX_LINE_LENGTH = 4;

    private final int columns;
    private final int lineLength;
    private final boolean misere;
    private final boolean gravity;
    private final int endOfBoard;
    private final int[] cellOfBit = new int[Long.SIZE];
    private final int[] playable;
    private final int[] startPlayable;
    private long startOfMover;
    private long startOfOther;
    private int startChoices;
    private long ofMover;
    private long ofOther;
    private int choices;

    BitboardPlayout(Board start) {
        super(start);
        Rules rules = start.rules();
        columns = rules.grid().columns();
        lineLength = rules.geometry().lineLength();
        misere = rules.has(Option.MISERE);
        gravity = rules.hasGravity();
        endOfBoard = bitOf(cellCount);
        for (int cell = 0; cell < cellCount; cell++) {
            cellOfBit[bitOf(cell)] = cell;
            startOfMover |= start.stoneAt(cell) == start.toMove() ? 1L << bitOf(cell) : 0;
            startOfOther |= start.stoneAt(cell) == Board.opponent(start.toMove()) ? 1L << bitOf(cell) : 0;
        }
        startPlayable = Arrays.stream(start.legalMoves()).map(this::bitOf).toArray();
        playable = startPlayable.clone();
        startChoices = playable.length;
        restore();
    }

    static boolean suits(Rules rules) {
        Grid grid = rules.grid();
        return grid.axes() == 2
                && (grid.columns() + 1) * grid.rows() <= Long.SIZE
                && rules.geometry().lineLength() <= Math.min(MAX_LINE_LENGTH, Math.min(grid.columns(), grid.rows()))
                && rules.stonesPerTurn() == 1
                && rules.usesOnly(Option.GRAVITY, Option.MISERE);
    }

    private int bitOf(int cell) {
        return cell + cell / columns;
    }

    @Override
    void restore() {
        System.arraycopy(startPlayable, 0, playable, 0, startChoices);
        choices = startChoices;
        ofMover = startOfMover;
        ofOther = startOfOther;
    }

    @Override
    void save() {
        System.arraycopy(playable, 0, startPlayable, 0, choices);
        startChoices = choices;
        startOfMover = ofMover;
        startOfOther = ofOther;
    }

    @Override
    public int choices() {
        return choices;
    }

    @Override
    public int cellOf(int choice) {
        return cellOfBit[playable[choice]];
    }

    @Override
    public int take(int choice) {
        int bit = playable[choice];
        int above = bit + columns + 1;
        playable[choice] = gravity && above < endOfBoard ? above : playable[--choices];
        moves[ply++] = cellOfBit[bit];
        long stones = ofMover | 1L << bit;
        ofMover = ofOther;
        ofOther = stones;
        if ((starts(stones, 1) | starts(stones, columns) | starts(stones, columns + 1) | starts(stones, columns + 2))
                != 0) {
            return Board.X + ((misere ? ply : ply - 1) & 1);
        }
        return choices == 0 ? Board.DRAW : Board.PENDING;
    }

    /** Finds the first cells of lines in one direction. Up to length four, a line is a pair of stones at each end. */
    private long starts(long stones, int step) {
        long pairs = stones & stones >>> step;
        return pairs & pairs >>> ((lineLength - 2) * step);
    }
}
