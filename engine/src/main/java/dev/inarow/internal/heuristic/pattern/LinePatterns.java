package dev.inarow.internal.heuristic.pattern;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Says what a stone would make along one direction, from the cells on either side of it. A <em>key</em> holds those as
 * digits to base 3: 0 for empty, 1 for an own stone, and 2 for the opponent's or the edge.
 *
 * <p>A shape <em>lacks</em> some stones for a line. It is a threat if one turn can supply them, and then it is
 * <em>open</em> if no one block stops it. Any other shape is open if a further stone makes an open one that lacks less.
 * Shapes are numbered from the weakest. In Gomoku they are: dead; two kinds of lone stone; a closed two and three kinds
 * of open two; a closed three and two kinds of open three; a closed four, an open four, and five.
 */
public final class LinePatterns {
    static final int OWN = 1;
    static final int BLOCKED = 2;

    /** A line is this much longer than a turn, in both games. */
    static final int STONES_IN_A_THREAT = 4;

    // The first shape that is two stones short of a threat, one stone short, and a threat.
    static final int TWO = 3;
    static final int THREE = 7;
    public static final int FOUR = 10;

    private static final int DEAD = 99;
    private static final Map<Integer, LinePatterns> CACHE = new ConcurrentHashMap<>();

    /** How many cells on each side matter. */
    final int reach;

    final byte[] ofKey;

    /** The worth of each digit, from the furthest cell behind to the furthest ahead; 0 for the cell itself. */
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

    /** Returns the highest shape, a whole line. */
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

    private int run(int key, int step) {
        int run = 0;
        while (run < reach && key / digit((run + 1) * step) % 3 == OWN) {
            run++;
        }
        return run;
    }

    private int weakest(int lacks) {
        return switch (lacks - stonesPerTurn) {
            case 3 -> 1;
            case 2 -> TWO;
            case 1 -> THREE;
            default -> FOUR + 2 * (stonesPerTurn - lacks);
        };
    }

    /** Tells open shapes apart by how many ways they have to grow. */
    private int grade(int lacks, int openings) {
        return switch (lacks - stonesPerTurn) {
            case 2 -> openings > 2 * stonesPerTurn + 1 ? 3 : openings > stonesPerTurn + 1 ? 2 : 1;
            case 1 -> openings > stonesPerTurn ? 2 : 1;
            default -> 1;
        };
    }
}
