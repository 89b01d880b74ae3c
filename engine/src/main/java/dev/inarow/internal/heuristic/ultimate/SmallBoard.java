package dev.inarow.internal.heuristic.ultimate;

/**
 * Look-up tables for one board of three by three: a small board, or the board of boards. Its cells are <em>spots</em>,
 * and a set of spots is nine bits.
 */
final class SmallBoard {
    static final int SPOTS = 9;
    static final int ALL = (1 << SPOTS) - 1;

    private static final int[] LINES = {
        0b000_000_111,
        0b000_111_000,
        0b111_000_000,
        0b001_001_001,
        0b010_010_010,
        0b100_100_100,
        0b100_010_001,
        0b001_010_100
    };
    private static final boolean[] HOLDS_LINE = new boolean[ALL + 1];
    private static final char[] COMPLETERS = new char[ALL + 1];

    static {
        for (int spots = 1; spots <= ALL; spots++) {
            for (int line : LINES) {
                int missing = line & ~spots;
                HOLDS_LINE[spots] |= missing == 0;
                COMPLETERS[spots] |= (char) (Integer.bitCount(missing) == 1 ? missing : 0);
            }
        }
    }

    private SmallBoard() {}

    static boolean holdsLine(int spots) {
        return HOLDS_LINE[spots];
    }

    /** Returns the free spots that would give {@code own} a line. */
    static int threats(int own, int taken) {
        return COMPLETERS[own] & ~taken;
    }
}
