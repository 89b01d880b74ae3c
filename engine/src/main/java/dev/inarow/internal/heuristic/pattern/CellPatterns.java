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
public final class CellPatterns {
    public static final int DIRECTIONS = 4;
    static final int PATTERN_BITS = 4;

    /** Makes a line. */
    public static final int MAKES_LINE = 1;

    /** Makes a threat: a four in either game. */
    public static final int MAKES_FOUR = 1 << 1;

    /** Makes threats that take two blocks: an open four, or two fours. */
    public static final int MAKES_FORK = 1 << 2;

    /** In Gomoku, makes an open three and besides it another, or a four. In Connect6, makes a line but for one stone. */
    public static final int NEARLY_WINS = 1 << 3;

    /** Makes an open three. */
    public static final int MAKES_OPEN_THREE = 1 << 4;

    /** Makes a four and besides it a three of any kind, and so may lead to another four. */
    public static final int MAKES_FOUR_AND_THREE = 1 << 5;

    /** The first so many powers are counted over the board, in a lane each of one long. */
    private static final int COUNTED_FLAGS = 4;

    private static final int LANE_BITS = 16;
    private static final Map<Integer, CellPatterns> CACHE = new ConcurrentHashMap<>();

    /** By the four shapes in the order of the directions. Those with no own stone in reach are all cross 0. */
    final char[] ofLinePatterns = new char[1 << (DIRECTIONS * PATTERN_BITS)];

    final byte[] flags;
    final long[] flagCounts;
    private final List<int[]> members = new ArrayList<>();

    private CellPatterns(int stonesPerTurn) {
        int line = LinePatterns.line(stonesPerTurn);
        members.add(new int[DIRECTIONS]);
        for (int linePatterns = 0; linePatterns < ofLinePatterns.length; linePatterns++) {
            int sorted = sorted(linePatterns);
            // The strongest comes first and so is least significant, which makes the sorted order the lowest number.
            if (sorted < linePatterns) {
                ofLinePatterns[linePatterns] = ofLinePatterns[sorted];
            } else if (linePattern(linePatterns, 0) >= LinePatterns.TWO && linePattern(linePatterns, 0) <= line) {
                ofLinePatterns[linePatterns] = (char) members.size();
                members.add(new int[] {
                    linePattern(linePatterns, 0),
                    linePattern(linePatterns, 1),
                    linePattern(linePatterns, 2),
                    linePattern(linePatterns, 3)
                });
            }
        }
        flags = new byte[members.size()];
        flagCounts = new long[members.size()];
        for (int cellPattern = 0; cellPattern < flags.length; cellPattern++) {
            flags[cellPattern] = (byte) flagsOf(members.get(cellPattern), stonesPerTurn);
            for (int lane = 0; lane < COUNTED_FLAGS; lane++) {
                flagCounts[cellPattern] |= (long) (flags[cellPattern] >> lane & 1) << (lane * LANE_BITS);
            }
        }
    }

    static CellPatterns of(int stonesPerTurn) {
        return CACHE.computeIfAbsent(stonesPerTurn, CellPatterns::new);
    }

    public static int linePattern(int linePatterns, int direction) {
        return linePatterns >> (direction * PATTERN_BITS) & ((1 << PATTERN_BITS) - 1);
    }

    public static int count(long counts, int flag) {
        return (char) (counts >>> (Integer.numberOfTrailingZeros(flag) * LANE_BITS));
    }

    int size() {
        return flags.length;
    }

    /** Numbers each of the cross's six pairs of shapes. */
    int[] pairs(int cellPattern) {
        int[] linePatterns = members.get(cellPattern);
        return IntStream.range(0, DIRECTIONS)
                .flatMap(first -> IntStream.range(0, first)
                        .map(second -> linePatterns[first] << PATTERN_BITS | linePatterns[second]))
                .toArray();
    }

    private static int sorted(int linePatterns) {
        int sorted = linePatterns;
        for (int end = DIRECTIONS - 1; end > 0; end--) {
            for (int at = 0; at < end; at++) {
                int rise = Math.max(0, linePattern(sorted, at + 1) - linePattern(sorted, at));
                sorted += (rise - (rise << PATTERN_BITS)) << (at * PATTERN_BITS);
            }
        }
        return sorted;
    }

    private static int flagsOf(int[] linePatterns, int stonesPerTurn) {
        int line = LinePatterns.line(stonesPerTurn);
        int blocks = 0;
        int openThrees = 0;
        for (int linePattern : linePatterns) {
            blocks += linePattern >= LinePatterns.FOUR ? 1 + (linePattern - LinePatterns.FOUR) % 2 : 0;
            openThrees += linePattern > LinePatterns.THREE && linePattern < LinePatterns.FOUR ? 1 : 0;
        }
        boolean nearlyWins =
                stonesPerTurn == 1 ? openThrees > 0 && openThrees + blocks > 1 : linePatterns[0] >= line - 2;
        return (linePatterns[0] == line ? MAKES_LINE : 0)
                | (blocks > 0 ? MAKES_FOUR : 0)
                | (blocks > 1 ? MAKES_FORK : 0)
                | (nearlyWins ? NEARLY_WINS : 0)
                | (openThrees > 0 ? MAKES_OPEN_THREE : 0)
                | (blocks > 0 && linePatterns[1] >= LinePatterns.THREE ? MAKES_FOUR_AND_THREE : 0);
    }
}
