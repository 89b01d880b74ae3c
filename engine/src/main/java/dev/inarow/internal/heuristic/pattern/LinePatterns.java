package dev.inarow.internal.heuristic.pattern;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A table of <em>line patterns</em>: what a stone would make along one direction, given the cells on either side of it.
 * Those cells are the digits of a <em>key</em> to base 3: 0 for empty, 1 for an own stone, and 2 for the opponent's or
 * the edge. Patterns are numbered from the weakest. In Gomoku, with the new stone on *:
 *
 * <pre>
 *   0       dead: no room for five     . O . . * O . . .
 *   1, 2    a lone stone               . . . . * . . . .
 *   3       a closed two               . . O X * . . . .
 *   4 to 6  an open two                . . . X * . . . .
 *   7       a closed three             . O X X * . . . .
 *   8, 9    an open three              . . X X * . . . .
 *   10      a four                     O X X X * . . . .
 *   11      an open four               . X X X * . . . .
 *   12      five                       X X X X * . . . .
 * </pre>
 *
 * <p>The table is worked out from the rules. A pattern <em>lacks</em> some stones for a line. If one turn can supply
 * them it is a threat, and is <em>open</em> if no single block stops it. Any other pattern is open if a further stone
 * makes an open one that lacks less. Connect6 has the same numbers up to 11, then 12 and 13 for five stones, and 14 for
 * six. Immutable.
 */
public final class LinePatterns {
    static final int OWN = 1;
    static final int BLOCKED = 2;

    /** In both games, a line is this much longer than a turn. */
    static final int STONES_IN_A_THREAT = 4;

    // The number of the weakest two, three and four.
    static final int TWO = 3;
    static final int THREE = 7;
    public static final int FOUR = 10;

    private static final int DEAD = 99;
    private static final Map<Integer, LinePatterns> CACHE = new ConcurrentHashMap<>();

    /** How many cells on each side matter. */
    final int reach;

    /** The line pattern of each key. */
    final byte[] ofKey;

    /** The power of 3 for each cell, from the furthest behind to the furthest ahead; 0 for the new stone's own cell. */
    private final int[] digits;

    private final int stonesPerTurn;
    private final boolean exact;

    private LinePatterns(int stonesPerTurn, boolean exact) {
        this.stonesPerTurn = stonesPerTurn;
        this.exact = exact;
        reach = stonesPerTurn + STONES_IN_A_THREAT - (exact ? 0 : 1);
        digits = new int[2 * reach + 1];
        int keys = 1;
        for (int offset = -reach; offset <= reach; offset++) {
            digits[offset + reach] = offset == 0 ? 0 : keys;
            keys *= offset == 0 ? 1 : 3;
        }
        ofKey = new byte[keys];
        byte[] lacks = new byte[keys];
        boolean[] open = new boolean[keys];
        // Filling a cell raises the key, so what a key leads to is known before it.
        for (int key = keys - 1; key >= 0; key--) {
            classify(key, lacks, open);
        }
    }

    static LinePatterns of(int stonesPerTurn, boolean exact) {
        return CACHE.computeIfAbsent(
                exact ? -stonesPerTurn : stonesPerTurn, kind -> new LinePatterns(stonesPerTurn, exact));
    }

    /** Returns the number of the strongest pattern, a whole line. */
    public static int line(int stonesPerTurn) {
        return FOUR + 2 * stonesPerTurn;
    }

    int digit(int offset) {
        return digits[offset + reach];
    }

    private void classify(int key, byte[] lacks, boolean[] open) {
        int run = 1 + run(key, 1) + run(key, -1);
        int length = stonesPerTurn + STONES_IN_A_THREAT;
        if (exact ? run == length : run >= length) {
            ofKey[key] = (byte) line(stonesPerTurn);
            return;
        }
        int fewest = DEAD;
        int openings = 0;
        boolean stoppable = false;
        for (int digit = 1, rest = key; digit < ofKey.length; digit *= 3, rest /= 3) {
            if (rest % 3 == 0) {
                int after = key + OWN * digit;
                openings = lacks[after] + 1 < fewest ? 0 : openings;
                fewest = Math.min(fewest, lacks[after] + 1);
                openings += lacks[after] + 1 == fewest && open[after] ? 1 : 0;
                stoppable |= lacks[key + BLOCKED * digit] > stonesPerTurn;
            }
        }
        lacks[key] = (byte) fewest;
        open[key] = fewest <= stonesPerTurn ? !stoppable : openings > 0;
        ofKey[key] = (byte) (fewest == DEAD ? 0 : weakest(fewest) + (open[key] ? grade(fewest, openings) : 0));
    }

    /** Counts the own stones next to the new one, in one direction. */
    private int run(int key, int step) {
        int run = 0;
        while (run < reach && key / digit((run + 1) * step) % 3 == OWN) {
            run++;
        }
        return run;
    }

    /** Returns the number of the closed pattern that lacks so many stones. */
    private int weakest(int lacks) {
        return switch (lacks - stonesPerTurn) {
            case 3 -> 1;
            case 2 -> TWO;
            case 1 -> THREE;
            default -> FOUR + 2 * (stonesPerTurn - lacks);
        };
    }

    /** Returns what an open pattern adds to the closed one's number: the more ways it has to grow, the more. */
    private int grade(int lacks, int openings) {
        return switch (lacks - stonesPerTurn) {
            case 2 -> openings > 2 * stonesPerTurn + 1 ? 3 : openings > stonesPerTurn + 1 ? 2 : 1;
            case 1 -> openings > stonesPerTurn ? 2 : 1;
            default -> 1;
        };
    }
}
