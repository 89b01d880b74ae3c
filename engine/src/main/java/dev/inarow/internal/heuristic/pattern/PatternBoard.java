package dev.inarow.internal.heuristic.pattern;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.ForbiddenPoints;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.geometry.Grid;
import dev.inarow.internal.hash.Hashing;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Keeps, for each empty place and each side, the {@link LinePatterns line patterns} and the {@link CellPatterns cell
 * pattern} that a stone there would make. They are updated move by move, since a stone changes only its
 * <em>neighbours</em>: the places within reach along its row, column and diagonals.
 *
 * <pre>
 *   stones along each line -> line patterns -> cell pattern -> counts of flags, network features
 * </pre>
 *
 * <p>Each change goes into an undo log. That takes the move back, and also tells the network which places the move
 * changed. Both sides share an int: X has the low half, and O the high.
 */
public final class PatternBoard {
    private static final int HALF = 16;
    private static final int ONE_PATTERN_EACH = 0x000F_000F;
    private static final long LOW_BIT_OF_EACH_PLACE = 0x5555_5555_5555_5555L;

    // The ints in an entry of the undo log: a place, and its line patterns and cell patterns before.
    private static final int ENTRY = 3;

    public final PaddedGrid padded;

    private final LinePatterns linePatterns;
    private final CellPatterns cellPatterns;
    private final byte[] stones;
    private final LineStones lines;
    private final int[] linePatternsAt;
    private final int[] cellPatternsAt;

    private final int[] neighbourOffsets;

    /** The candidate moves: the places near some stone, taken or not, in the order in which they became so. */
    private final int[] nearby;

    private final boolean[] isNearby;

    // By ply.
    private final int[] moves;
    private final int[] nearbyCounts;
    private final int[] undoLogEnds;
    private final long[] hashes;
    private final long[] flagCounts;
    private final boolean[] fouls;

    private final @Nullable ForbiddenPoints forbidden;

    private int[] undoLog = new int[1 << 12];
    private int ply;

    PatternBoard(Rules rules, CellPatterns cellPatterns) {
        Grid grid = rules.grid();
        linePatterns = LinePatterns.of(rules);
        forbidden = rules.hasForbiddenMoves() ? new ForbiddenPoints(grid) : null;
        this.cellPatterns = cellPatterns;
        padded = new PaddedGrid(grid);
        stones = new byte[padded.places];
        lines = new LineStones(padded);
        linePatternsAt = new int[padded.places];
        cellPatternsAt = new int[padded.places];
        int arm = 2 * linePatterns.reach;
        neighbourOffsets = new int[CellPatterns.DIRECTIONS * arm];
        for (int i = 0; i < neighbourOffsets.length; i++) {
            int offset = i % arm - linePatterns.reach + (i % arm < linePatterns.reach ? 0 : 1);
            neighbourOffsets[i] = -offset * padded.steps[i / arm];
        }
        nearby = new int[grid.size()];
        isNearby = new boolean[padded.places];
        moves = new int[grid.size()];
        nearbyCounts = new int[grid.size() + 1];
        undoLogEnds = new int[grid.size() + 1];
        hashes = new long[grid.size() + 1];
        flagCounts = new long[2 * (grid.size() + 1)];
        fouls = new boolean[grid.size() + 1];
        for (int place = 0; place < padded.places; place++) {
            isNearby[place] = padded.cellOfPlace[place] == Board.NONE;
            stones[place] = isNearby[place] ? (byte) LineStones.EDGE : Board.EMPTY;
        }
        Arrays.stream(padded.placeOfCell).forEach(this::noteEdges);
    }

    private void noteEdges(int place) {
        for (int direction = 0; direction < CellPatterns.DIRECTIONS; direction++) {
            long window = lines.toggle(place, direction, Board.EMPTY)
                    >>> ((LineStones.RADIUS - linePatterns.reach) * LineStones.BITS);
            linePatternsAt[place] |=
                    (linePatterns.ofBothSides(window) & ONE_PATTERN_EACH) << (direction * CellPatterns.PATTERN_BITS);
        }
    }

    void play(int cell, int side) {
        int place = padded.placeOfCell[cell];
        int start = undoLogEnds[ply];
        if (start + ENTRY * (neighbourOffsets.length + 2) > undoLog.length) {
            undoLog = Arrays.copyOf(undoLog, 2 * undoLog.length);
        }
        if (forbidden != null) {
            fouls[ply + 1] = isForbidden(place, side);
            forbidden.place(cell, side);
        }
        stones[place] = (byte) side;
        undoLog[start] = place;
        undoLog[start + 1] = linePatternsAt[place];
        linePatternsAt[place] = 0;
        int end = updateLinePatterns(place, side, start + ENTRY);
        updateCellPatterns(start, end);
        moves[ply] = cell;
        undoLogEnds[ply + 1] = end;
        hashes[ply + 1] = hashes[ply] ^ Hashing.zobrist(cell, side);
        listVicinity(place);
        ply++;
    }

    /** Passes, which only the prover does. The move is recorded as {@link Board#NONE}. */
    void pass() {
        moves[ply] = Board.NONE;
        fouls[ply + 1] = false;
        undoLogEnds[ply + 1] = undoLogEnds[ply];
        nearbyCounts[ply + 1] = nearbyCounts[ply];
        hashes[ply + 1] = hashes[ply] ^ Hashing.zobrist(Board.NONE, Board.X);
        System.arraycopy(flagCounts, 2 * ply, flagCounts, 2 * ply + 2, 2);
        ply++;
    }

    /**
     * Updates each empty neighbour's line pattern, and returns the new end of the undo log. It writes an entry for
     * every one but advances only past those that changed, because a branch here would often be mispredicted.
     */
    private int updateLinePatterns(int place, int side, int start) {
        int end = start;
        int reach = linePatterns.reach;
        long withinReach = LOW_BIT_OF_EACH_PLACE >>> (Long.SIZE - (2 * reach + 1) * LineStones.BITS);
        for (int direction = 0; direction < CellPatterns.DIRECTIONS; direction++) {
            // It begins as far behind the furthest neighbour as that one's pattern reaches.
            long window = lines.toggle(place, direction, side) >>> ((LineStones.RADIUS - 2 * reach) * LineStones.BITS);
            int step = padded.steps[direction];
            int furthest = place - reach * step;
            int shift = direction * CellPatterns.PATTERN_BITS;
            for (long empty = ~(window | window >>> 1) >>> (reach * LineStones.BITS) & withinReach;
                    empty != 0;
                    empty &= empty - 1) {
                int bit = Long.numberOfTrailingZeros(empty);
                int neighbour = furthest + (bit >> 1) * step;
                int before = linePatternsAt[neighbour];
                int change = (before ^ linePatterns.ofBothSides(window >>> bit) << shift) & ONE_PATTERN_EACH << shift;
                linePatternsAt[neighbour] = before ^ change;
                undoLog[end] = neighbour;
                undoLog[end + 1] = before;
                end += ((change | -change) >>> (Integer.SIZE - 1)) * ENTRY;
            }
        }
        return end;
    }

    /** Updates the cell patterns of the places in this stretch of the undo log, and the counts of their flags. */
    private void updateCellPatterns(int start, int end) {
        long ofX = flagCounts[2 * ply];
        long ofO = flagCounts[2 * ply + 1];
        for (int at = start; at < end; at += ENTRY) {
            int place = undoLog[at];
            int before = cellPatternsAt[place];
            int patternOfX = cellPatterns.ofLinePatterns[(char) linePatternsAt[place]];
            int patternOfO = cellPatterns.ofLinePatterns[linePatternsAt[place] >>> HALF];
            cellPatternsAt[place] = patternOfO << HALF | patternOfX;
            undoLog[at + 2] = before;
            ofX += cellPatterns.flagCounts[patternOfX] - cellPatterns.flagCounts[(char) before];
            ofO += cellPatterns.flagCounts[patternOfO] - cellPatterns.flagCounts[before >>> HALF];
        }
        flagCounts[2 * ply + 2] = ofX;
        flagCounts[2 * ply + 3] = ofO;
    }

    private void listVicinity(int place) {
        int count = nearbyCounts[ply];
        for (int offset : padded.vicinity) {
            if (!isNearby[place + offset]) {
                isNearby[place + offset] = true;
                nearby[count++] = place + offset;
            }
        }
        nearbyCounts[ply + 1] = count;
    }

    void undo() {
        if (moves[--ply] == Board.NONE) {
            return;
        }
        int place = padded.placeOfCell[moves[ply]];
        if (forbidden != null) {
            forbidden.remove(moves[ply], stones[place]);
        }
        for (int direction = 0; direction < CellPatterns.DIRECTIONS; direction++) {
            lines.toggle(place, direction, stones[place]);
        }
        stones[place] = Board.EMPTY;
        for (int at = undoLogEnds[ply], end = undoLogEnds[ply + 1]; at < end; at += ENTRY) {
            linePatternsAt[undoLog[at]] = undoLog[at + 1];
            cellPatternsAt[undoLog[at]] = undoLog[at + 2];
        }
        for (int i = nearbyCounts[ply]; i < nearbyCounts[ply + 1]; i++) {
            isNearby[nearby[i]] = false;
        }
    }

    /** Counts the places whose patterns the first so many moves changed, once for each move. */
    int changeCount(int plies) {
        return undoLogEnds[plies] / ENTRY;
    }

    int changedPlace(int index) {
        return undoLog[index * ENTRY];
    }

    /** Tells whether the place is empty, and either side would make at least a two on it. */
    public boolean isLive(int place) {
        return cellPatternsAt[place] != 0;
    }

    int linePatternsOfBoth(int place) {
        return linePatternsAt[place];
    }

    private static int halfOf(int bothSides, int side) {
        return (char) (bothSides >>> ((side - Board.X) * HALF));
    }

    int ply() {
        return ply;
    }

    int moveAt(int earlierPly) {
        return moves[earlierPly];
    }

    /** Returns the Zobrist hash of the stones. */
    public long hash() {
        return hashes[ply];
    }

    /** Returns something other than a side or {@link Board#EMPTY} in the margin. */
    public int stoneAt(int place) {
        return stones[place];
    }

    /** A taken place has cell pattern 0, which has no flags. */
    public int cellPattern(int place, int side) {
        return halfOf(cellPatternsAt[place], side);
    }

    public int linePattern(int place, int side, int direction) {
        return CellPatterns.linePattern(halfOf(linePatternsAt[place], side), direction);
    }

    public boolean has(int place, int side, int anyOfFlags) {
        return (cellPatterns.flags[cellPattern(place, side)] & anyOfFlags) != 0;
    }

    /** Counts the empty places where {@code side} has this flag, which must be one of the first four. */
    public int count(int side, int flag) {
        return CellPatterns.count(flagCounts[2 * ply + side - Board.X], flag);
    }

    /** Tells whether this side would lose by playing on an empty place, as X can in Renju. */
    public boolean isForbidden(int place, int side) {
        return forbidden != null && side == Board.X && forbidden.isForbidden(padded.cellOfPlace[place]);
    }

    boolean hasForbiddenMoves() {
        return forbidden != null;
    }

    boolean wasForbidden() {
        return fouls[ply];
    }

    /** Tells whether the last move made a line. */
    boolean hasEnded(int lastMover) {
        return ply > 0
                && moves[ply - 1] != Board.NONE
                && (cellPatterns.flags[halfOf(undoLog[undoLogEnds[ply - 1] + 2], lastMover)] & CellPatterns.MAKES_LINE)
                        != 0;
    }

    /** Returns the offsets from a place to its neighbours. Do not change them. */
    public int[] neighbourOffsets() {
        return neighbourOffsets;
    }

    public int nearbyCount() {
        return nearbyCounts[ply];
    }

    public int nearby(int index) {
        return nearby[index];
    }

    /**
     * Returns a place with this flag, where {@link #count} says that there is one. It looks near the last move first.
     */
    public int find(int side, int flag) {
        for (int at = undoLogEnds[ply - 1]; at < undoLogEnds[ply]; at += ENTRY) {
            if (has(undoLog[at], side, flag)) {
                return undoLog[at];
            }
        }
        int index = nearbyCount() - 1;
        while (!has(nearby[index], side, flag)) {
            index--;
        }
        return nearby[index];
    }
}
