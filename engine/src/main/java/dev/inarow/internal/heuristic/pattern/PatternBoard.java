package dev.inarow.internal.heuristic.pattern;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.geometry.Grid;
import dev.inarow.internal.hash.Hashing;
import dev.inarow.internal.heuristic.nnue.Nnue;
import java.util.Arrays;

/**
 * Keeps the shapes that each side would make on each empty place. A stone changes only the places in line with it, and
 * a journal of the changes undoes it. Both sides share an int: X has the low half, and O the high.
 */
final class PatternBoard {
    private static final int HALF = 16;
    private static final int ONE_SHAPE_EACH = 0x000F_000F;
    private static final byte EDGE = 3;

    // An entry of the journal: a place, its shapes before, and its crosses before and after.
    private static final int ENTRY = 4;

    final PaddedGrid plane;

    private final LinePatterns shapes;
    private final CellPatterns crosses;
    private final byte[] stones;
    private final int[] keys;
    private final int[] shapesAt;
    private final int[] crossesAt;

    /** The cells in line with a stone: how far each is, where its key for that direction is, and the stone's digit there. */
    private final int[] starOffsets;

    private final int[] starSlots;
    private final int[] starDigits;

    /** The places near a stone, taken or not, in the order in which they came to be. */
    private final int[] nearby;

    private final boolean[] isNearby;

    // By ply.
    private final int[] moves;
    private final int[] nearbyCounts;
    private final int[] journalEnds;
    private final long[] hashes;
    private final long[] tallies;

    private int[] journal = new int[1 << 12];
    private int ply;

    PatternBoard(Grid grid, LinePatterns shapes, CellPatterns crosses) {
        this.shapes = shapes;
        this.crosses = crosses;
        plane = new PaddedGrid(grid);
        stones = new byte[plane.places];
        keys = new int[plane.places * CellPatterns.DIRECTIONS];
        shapesAt = new int[plane.places];
        crossesAt = new int[plane.places];
        int arm = 2 * shapes.reach;
        starOffsets = new int[CellPatterns.DIRECTIONS * arm];
        starSlots = new int[starOffsets.length];
        starDigits = new int[starOffsets.length];
        for (int i = 0; i < starOffsets.length; i++) {
            int offset = i % arm - shapes.reach + (i % arm < shapes.reach ? 0 : 1);
            starOffsets[i] = -offset * plane.steps[i / arm];
            starSlots[i] = starOffsets[i] * CellPatterns.DIRECTIONS + i / arm;
            starDigits[i] = shapes.digit(offset);
        }
        nearby = new int[grid.size()];
        isNearby = new boolean[plane.places];
        moves = new int[grid.size()];
        nearbyCounts = new int[grid.size() + 1];
        journalEnds = new int[grid.size() + 1];
        hashes = new long[grid.size() + 1];
        tallies = new long[2 * (grid.size() + 1)];
        for (int place = 0; place < plane.places; place++) {
            isNearby[place] = plane.cellOfPlace[place] == Board.NONE;
            stones[place] = isNearby[place] ? EDGE : Board.EMPTY;
        }
        Arrays.stream(plane.placeOfCell).forEach(this::noteEdges);
    }

    private void noteEdges(int place) {
        for (int direction = 0; direction < CellPatterns.DIRECTIONS; direction++) {
            int key = 0;
            for (int offset = -shapes.reach; offset <= shapes.reach; offset++) {
                key += stones[place + offset * plane.steps[direction]] == EDGE
                        ? LinePatterns.BLOCKED * shapes.digit(offset)
                        : 0;
            }
            keys[place * CellPatterns.DIRECTIONS + direction] = key << HALF | key;
            shapesAt[place] |= shapesOf(key << HALF | key) << (direction * CellPatterns.SHAPE_BITS);
        }
    }

    void play(int cell, int side) {
        int place = plane.placeOfCell[cell];
        int start = journalEnds[ply];
        if (start + ENTRY * (starOffsets.length + 2) > journal.length) {
            journal = Arrays.copyOf(journal, 2 * journal.length);
        }
        stones[place] = (byte) side;
        journal[start] = place;
        journal[start + 1] = shapesAt[place];
        shapesAt[place] = 0;
        int end = reshape(place, side, start + ENTRY);
        recross(start, end);
        moves[ply] = cell;
        journalEnds[ply + 1] = end;
        hashes[ply + 1] = hashes[ply] ^ Hashing.zobrist(cell, side);
        listVicinity(place);
        ply++;
    }

    /** Only the prover passes. Its move is {@link Board#NONE}. */
    void pass() {
        moves[ply] = Board.NONE;
        journalEnds[ply + 1] = journalEnds[ply];
        nearbyCounts[ply + 1] = nearbyCounts[ply];
        hashes[ply + 1] = hashes[ply] ^ Hashing.zobrist(Board.NONE, Board.X);
        System.arraycopy(tallies, 2 * ply, tallies, 2 * ply + 2, 2);
        ply++;
    }

    /** Writes every neighbour to the journal, but moves on only past those that changed: a branch would be guessed wrong. */
    private int reshape(int place, int side, int start) {
        int end = start;
        int mark = markOf(side);
        for (int i = 0; i < starOffsets.length; i++) {
            int neighbour = place + starOffsets[i];
            int key = keys[place * CellPatterns.DIRECTIONS + starSlots[i]] += mark * starDigits[i];
            int shift = (starSlots[i] & (CellPatterns.DIRECTIONS - 1)) * CellPatterns.SHAPE_BITS;
            int ifEmpty = (stones[neighbour] - 1) >> (Integer.SIZE - 1);
            int before = shapesAt[neighbour];
            int change = (before ^ shapesOf(key) << shift) & ONE_SHAPE_EACH << shift & ifEmpty;
            shapesAt[neighbour] = before ^ change;
            journal[end] = neighbour;
            journal[end + 1] = before;
            end += ((change | -change) >>> (Integer.SIZE - 1)) * ENTRY;
        }
        return end;
    }

    private static int markOf(int side) {
        return side == Board.X
                ? LinePatterns.BLOCKED << HALF | LinePatterns.OWN
                : LinePatterns.OWN << HALF | LinePatterns.BLOCKED;
    }

    private int shapesOf(int key) {
        return shapes.ofKey[key >>> HALF] << HALF | shapes.ofKey[(char) key];
    }

    private void recross(int start, int end) {
        long ofX = tallies[2 * ply];
        long ofO = tallies[2 * ply + 1];
        for (int at = start; at < end; at += ENTRY) {
            int place = journal[at];
            int before = crossesAt[place];
            int crossOfX = crosses.ofShapes[(char) shapesAt[place]];
            int crossOfO = crosses.ofShapes[shapesAt[place] >>> HALF];
            crossesAt[place] = crossOfO << HALF | crossOfX;
            journal[at + 2] = before;
            journal[at + 3] = crossesAt[place];
            ofX += crosses.tallies[crossOfX] - crosses.tallies[(char) before];
            ofO += crosses.tallies[crossOfO] - crosses.tallies[before >>> HALF];
        }
        tallies[2 * ply + 2] = ofX;
        tallies[2 * ply + 3] = ofO;
    }

    private void listVicinity(int place) {
        int count = nearbyCounts[ply];
        for (int offset : plane.vicinity) {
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
        int place = plane.placeOfCell[moves[ply]];
        int mark = markOf(stones[place]);
        stones[place] = Board.EMPTY;
        for (int i = 0; i < starSlots.length; i++) {
            keys[place * CellPatterns.DIRECTIONS + starSlots[i]] -= mark * starDigits[i];
        }
        for (int at = journalEnds[ply], end = journalEnds[ply + 1]; at < end; at += ENTRY) {
            shapesAt[journal[at]] = journal[at + 1];
            crossesAt[journal[at]] = journal[at + 2];
        }
        for (int i = nearbyCounts[ply]; i < nearbyCounts[ply + 1]; i++) {
            isNearby[nearby[i]] = false;
        }
    }

    /** Brings X's sum of rows, and O's after it, from before the move at {@code earlierPly} to after it. */
    void replay(int earlierPly, Nnue network, long[] sums, int ofX) {
        int start = journalEnds[earlierPly] + 2;
        int end = journalEnds[earlierPly + 1];
        network.replaceAll(journal, start, end, ENTRY, 0, sums, ofX);
        network.replaceAll(journal, start, end, ENTRY, HALF, sums, ofX + network.words());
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

    long hash() {
        return hashes[ply];
    }

    /** Returns something other than a side or {@link Board#EMPTY} in the margin. */
    int stoneAt(int place) {
        return stones[place];
    }

    /** A taken place has no shapes, and so cross 0 and no powers. */
    int cross(int place, int side) {
        return halfOf(crossesAt[place], side);
    }

    int shape(int place, int side, int direction) {
        return CellPatterns.shape(halfOf(shapesAt[place], side), direction);
    }

    boolean has(int place, int side, int anyOfPowers) {
        return (crosses.powers[cross(place, side)] & anyOfPowers) != 0;
    }

    /** Counts the empty places where {@code side} has this power. */
    int count(int side, int power) {
        return CellPatterns.count(tallies[2 * ply + side - Board.X], power);
    }

    /** Tells whether the last move made a line. */
    boolean hasEnded(int lastMover) {
        return ply > 0
                && moves[ply - 1] != Board.NONE
                && (crosses.powers[halfOf(journal[journalEnds[ply - 1] + 2], lastMover)] & CellPatterns.WINS) != 0;
    }

    /** Returns the offsets of the places in line with a stone. Do not change them. */
    int[] star() {
        return starOffsets;
    }

    int nearbyCount() {
        return nearbyCounts[ply];
    }

    int nearby(int index) {
        return nearby[index];
    }

    /** Returns a place with this power, where {@link #count} says that there is one. The last move's are the likeliest. */
    int find(int side, int power) {
        for (int at = journalEnds[ply - 1]; at < journalEnds[ply]; at += ENTRY) {
            if (has(journal[at], side, power)) {
                return journal[at];
            }
        }
        int index = nearbyCount() - 1;
        while (!has(nearby[index], side, power)) {
            index--;
        }
        return nearby[index];
    }
}
