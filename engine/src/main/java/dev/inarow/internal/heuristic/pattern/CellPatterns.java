package dev.inarow.internal.heuristic.pattern;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * A <em>cross</em> is the four shapes that a stone would make, in any order. Crosses are the features of the engines'
 * networks, and each has a set of <em>powers</em>, as bits, that the searches go by.
 */
final class CellPatterns {
    static final int DIRECTIONS = 4;
    static final int SHAPE_BITS = 4;

    /** Makes a line. */
    static final int WINS = 1;

    /** Makes a threat: a four in either game. */
    static final int THREATENS = 1 << 1;

    /** Makes threats that take two blocks: an open four, or two fours. */
    static final int FORKS = 1 << 2;

    /** In Gomoku, makes an open three and besides it another, or a four. In Connect6, makes a line but for one stone. */
    static final int ALL_BUT_WINS = 1 << 3;

    /** Makes an open three. */
    static final int BUILDS = 1 << 4;

    /** Makes a four and besides it a three of any kind, and so may lead to another four. */
    static final int LINKS = 1 << 5;

    /** The first so many powers are counted over the board, in a lane each of one long. */
    private static final int TALLIED = 4;

    private static final int LANE_BITS = 16;
    private static final Map<Integer, CellPatterns> MADE = new ConcurrentHashMap<>();

    /** By the four shapes in the order of the directions. Those with no own stone in reach are all cross 0. */
    final char[] ofShapes = new char[1 << (DIRECTIONS * SHAPE_BITS)];

    final byte[] powers;
    final long[] tallies;
    private final List<int[]> members = new ArrayList<>();

    private CellPatterns(int stonesPerTurn) {
        int line = LinePatterns.line(stonesPerTurn);
        members.add(new int[DIRECTIONS]);
        for (int shapes = 0; shapes < ofShapes.length; shapes++) {
            int sorted = sorted(shapes);
            // The strongest comes first and so is least significant, which makes the sorted order the lowest number.
            if (sorted < shapes) {
                ofShapes[shapes] = ofShapes[sorted];
            } else if (shape(shapes, 0) >= LinePatterns.PAIR && shape(shapes, 0) <= line) {
                ofShapes[shapes] = (char) members.size();
                members.add(new int[] {shape(shapes, 0), shape(shapes, 1), shape(shapes, 2), shape(shapes, 3)});
            }
        }
        powers = new byte[members.size()];
        tallies = new long[members.size()];
        for (int cross = 0; cross < powers.length; cross++) {
            powers[cross] = (byte) powersOf(members.get(cross), stonesPerTurn);
            for (int lane = 0; lane < TALLIED; lane++) {
                tallies[cross] |= (long) (powers[cross] >> lane & 1) << (lane * LANE_BITS);
            }
        }
    }

    static CellPatterns of(int stonesPerTurn) {
        return MADE.computeIfAbsent(stonesPerTurn, CellPatterns::new);
    }

    static int shape(int shapes, int direction) {
        return shapes >> (direction * SHAPE_BITS) & ((1 << SHAPE_BITS) - 1);
    }

    static int count(long tally, int power) {
        return (char) (tally >>> (Integer.numberOfTrailingZeros(power) * LANE_BITS));
    }

    int size() {
        return powers.length;
    }

    /** Numbers each of the cross's six pairs of shapes. */
    int[] pairs(int cross) {
        int[] shapes = members.get(cross);
        return IntStream.range(0, DIRECTIONS)
                .flatMap(first -> IntStream.range(0, first).map(second -> shapes[first] << SHAPE_BITS | shapes[second]))
                .toArray();
    }

    private static int sorted(int shapes) {
        int sorted = shapes;
        for (int end = DIRECTIONS - 1; end > 0; end--) {
            for (int at = 0; at < end; at++) {
                int rise = Math.max(0, shape(sorted, at + 1) - shape(sorted, at));
                sorted += (rise - (rise << SHAPE_BITS)) << (at * SHAPE_BITS);
            }
        }
        return sorted;
    }

    private static int powersOf(int[] shapes, int stonesPerTurn) {
        int line = LinePatterns.line(stonesPerTurn);
        int blocks = 0;
        int openThrees = 0;
        for (int shape : shapes) {
            blocks += shape >= LinePatterns.THREAT ? 1 + (shape - LinePatterns.THREAT) % 2 : 0;
            openThrees += shape > LinePatterns.NEAR_THREAT && shape < LinePatterns.THREAT ? 1 : 0;
        }
        boolean allButWins = stonesPerTurn == 1 ? openThrees > 0 && openThrees + blocks > 1 : shapes[0] >= line - 2;
        return (shapes[0] == line ? WINS : 0)
                | (blocks > 0 ? THREATENS : 0)
                | (blocks > 1 ? FORKS : 0)
                | (allButWins ? ALL_BUT_WINS : 0)
                | (openThrees > 0 ? BUILDS : 0)
                | (blocks > 0 && shapes[1] >= LinePatterns.NEAR_THREAT ? LINKS : 0);
    }
}
