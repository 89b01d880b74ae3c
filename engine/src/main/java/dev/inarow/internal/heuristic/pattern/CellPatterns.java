package dev.inarow.internal.heuristic.pattern;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Numbers the <em>cell patterns</em>, and says what each means. A cell pattern is the four {@link LinePatterns line
 * patterns} that a stone on some cell would make, one for each direction, in any order:
 *
 * <pre>
 *   . . X . .
 *   . . X . .     A stone of X's on * makes an open three across, an open three upright,
 *   X X * . .     and a lone stone on each diagonal. That cell pattern is Gomoku's "double three".
 *   . . . . .
 * </pre>
 *
 * <p>Cell patterns are among the features of the engines' networks. Each also has <em>flags</em>, such as
 * {@link #MAKES_FOUR}, by which the searches find threats. In Connect6, a "four" is four or five stones in a line of
 * six. Immutable.
 */
public final class CellPatterns {
    public static final int DIRECTIONS = 4;
    static final int PATTERN_BITS = 4;

    /** Wins the game. */
    public static final int MAKES_LINE = 1;

    /** Makes a four: a line that one more turn can complete, and so a threat. */
    public static final int MAKES_FOUR = 1 << 1;

    /** Makes threats that take two stones to block: an open four, or two fours. */
    public static final int MAKES_FORK = 1 << 2;

    /** In Gomoku, makes a double three or a four-three. In Connect6, makes a line but for one stone. */
    public static final int NEARLY_WINS = 1 << 3;

    /** Makes a three that one more stone turns into an open four. */
    public static final int MAKES_OPEN_THREE = 1 << 4;

    /** Makes a four and besides it a three of any kind, and so may lead to another four. */
    public static final int MAKES_FOUR_AND_THREE = 1 << 5;

    /** A board counts the cells that have each of the first so many flags, in one 16-bit lane each of a long. */
    private static final int COUNTED_FLAGS = 4;

    private static final int LANE_BITS = 16;
    private static final Map<Integer, CellPatterns> CACHE = new ConcurrentHashMap<>();

    /** The cell pattern of four line patterns, 4 bits each. It is 0 where none is more than a lone stone. */
    final char[] ofLinePatterns = new char[1 << (DIRECTIONS * PATTERN_BITS)];

    final byte[] flags;
    /** For each cell pattern, a 1 in the lane of each counted flag that it has. */
    final long[] flagCounts;

    private CellPatterns(int stonesPerTurn) {
        int line = LinePatterns.line(stonesPerTurn);
        // For each cell pattern, its line patterns, the strongest first.
        List<int[]> members = new ArrayList<>();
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

    /** Takes one direction's line pattern out of the four that are packed in an int. */
    public static int linePattern(int linePatterns, int direction) {
        return linePatterns >> (direction * PATTERN_BITS) & ((1 << PATTERN_BITS) - 1);
    }

    /** Takes one flag's count out of a sum of {@link #flagCounts}. */
    public static int count(long counts, int flag) {
        return (char) (counts >>> (Integer.numberOfTrailingZeros(flag) * LANE_BITS));
    }

    int size() {
        return flags.length;
    }

    /** Bubble-sorts four packed line patterns, so that the strongest has the lowest bits. */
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
