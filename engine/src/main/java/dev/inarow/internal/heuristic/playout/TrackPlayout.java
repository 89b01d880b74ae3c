package dev.inarow.internal.heuristic.playout;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Option;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.geometry.Geometry;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Plays m,n,k games and cubes with one word of bits for each side and <em>track</em>: a whole row, column or diagonal.
 * The run through a new stone is then two counts of zero bits, one each way, whatever K is.
 */
final class TrackPlayout extends Playout {
    private static final int OFFSET_BITS = 6;

    private final int shortestWin;
    private final int longestWin;
    private final boolean misere;
    /** How far a cell's number is from that of the cell above, under gravity; else 0. */
    private final int rise;

    private final byte[] sideAt;
    private final int[] firstCrossing;
    /**
     * For each track through each cell: the track's index in {@link #gaps}, shifted left, and the cell's offset on it.
     */
    private final int[] crossings;

    /** For each track, a word for X and then one for O, with a bit cleared for each of that side's stones. */
    private final long[] gaps;

    private final long[] startGaps;
    private final int[] playable;
    private final int[] startPlayable;
    private int choices;
    private int startChoices;

    TrackPlayout(Board start) {
        super(start);
        Rules rules = start.rules();
        Geometry geometry = rules.geometry();
        shortestWin = geometry.lineLength();
        longestWin = rules.has(Option.EXACT) ? shortestWin : Long.SIZE;
        misere = rules.has(Option.MISERE);
        rise = rules.hasGravity() ? rules.grid().columns() : 0;
        sideAt = new byte[moves.length];
        firstCrossing =
                IntStream.rangeClosed(0, cellCount).map(geometry::firstCrossing).toArray();
        crossings = new int[firstCrossing[cellCount]];
        for (int cell = 0; cell < cellCount; cell++) {
            for (int i = firstCrossing[cell]; i < firstCrossing[cell + 1]; i++) {
                crossings[i] = (2 * geometry.trackIndexAt(i)) << OFFSET_BITS | geometry.offsetAt(i, cell);
            }
        }
        gaps = new long[2 * geometry.trackCount()];
        Arrays.fill(gaps, -1);
        for (int turnPly = 0; turnPly < sideAt.length; turnPly++) {
            sideAt[turnPly] = (byte) rules.sideAt(turnPly);
        }
        for (int cell = 0; cell < cellCount; cell++) {
            if (start.stoneAt(cell) != Board.EMPTY) {
                placeCompletesLine(cell, start.stoneAt(cell));
            }
        }
        startGaps = gaps.clone();
        startPlayable = start.legalMoves();
        playable = startPlayable.clone();
        choices = playable.length;
        startChoices = choices;
    }

    static boolean suits(Rules rules) {
        return rules.usesOnly(Option.GRAVITY, Option.EXACT, Option.MISERE)
                && Math.max(rules.grid().columns(), rules.grid().rows()) < Long.SIZE;
    }

    @Override
    void restore() {
        System.arraycopy(startGaps, 0, gaps, 0, gaps.length);
        System.arraycopy(startPlayable, 0, playable, 0, startChoices);
        choices = startChoices;
    }

    @Override
    void save() {
        System.arraycopy(gaps, 0, startGaps, 0, gaps.length);
        System.arraycopy(playable, 0, startPlayable, 0, choices);
        startChoices = choices;
    }

    @Override
    public int choices() {
        return choices;
    }

    @Override
    public int cellOf(int choice) {
        return playable[choice];
    }

    @Override
    public int take(int choice) {
        int cell = playable[choice];
        boolean columnGoesOn = rise != 0 && cell + rise < cellCount;
        playable[choice] = columnGoesOn ? cell + rise : playable[--choices];
        int side = sideAt[ply];
        moves[ply++] = cell;
        if (placeCompletesLine(cell, side)) {
            return misere ? Board.opponent(side) : side;
        }
        return choices == 0 ? Board.DRAW : Board.PENDING;
    }

    private boolean placeCompletesLine(int cell, int side) {
        int misses = -1;
        int i = firstCrossing[cell];
        int end = firstCrossing[cell + 1];
        for (; i < end; i++) {
            int word = (crossings[i] >>> OFFSET_BITS) + side - Board.X;
            int offset = crossings[i] & (Long.SIZE - 1);
            long track = gaps[word] & ~(1L << offset);
            gaps[word] = track;
            int after = Long.numberOfTrailingZeros(track >>> offset);
            int before = Math.min(offset, Long.numberOfLeadingZeros(track << 1 << (Long.SIZE - 1 - offset)));
            int run = before + after;
            // The sign bit survives only while every run is too short or too long.
            misses &= (run - shortestWin) | (longestWin - run);
        }
        return misses >= 0;
    }
}
