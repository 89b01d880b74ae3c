package dev.inarow.internal.solver.core;

/**
 * What an exact transposition table remembers of a position, packed in a long: a lower and an upper bound on its score,
 * and a move. Zero means that nothing is known.
 *
 * <pre>
 *   work (6 bits) | move + 1 (17) | LIMIT - upper (18) | LIMIT + lower (18)
 * </pre>
 *
 * <p>The work is the logarithm of the nodes that the entry saves, and decides which entry a full bucket keeps.
 */
public final class TableEntry {
    /** Beyond every score. */
    public static final int LIMIT = (1 << 17) - 1;

    private static final int BOUND_BITS = 18;
    private static final int MOVE_SHIFT = 2 * BOUND_BITS;
    private static final int WORK_SHIFT = MOVE_SHIFT + 17;
    private static final int BOUND_MASK = (1 << BOUND_BITS) - 1;

    private TableEntry() {}

    public static long ofLower(int lower, int move, long nodes) {
        return pack(lower, LIMIT, move, workOf(nodes));
    }

    public static long ofUpper(int upper, long nodes) {
        return pack(-LIMIT, upper, -1, workOf(nodes));
    }

    public static long pack(int lower, int upper, int move, int work) {
        return (long) work << WORK_SHIFT
                | (long) (move + 1) << MOVE_SHIFT
                | (long) (LIMIT - upper) << BOUND_BITS
                | (LIMIT + lower);
    }

    /** Joins two entries for the same position. */
    public static long merge(long older, long newer) {
        return pack(
                Math.max(lower(older), lower(newer)),
                Math.min(upper(older), upper(newer)),
                move(newer) < 0 ? move(older) : move(newer),
                Math.max(work(older), work(newer)));
    }

    public static int lower(long entry) {
        return ((int) entry & BOUND_MASK) - LIMIT;
    }

    public static int upper(long entry) {
        return LIMIT - ((int) (entry >>> BOUND_BITS) & BOUND_MASK);
    }

    /** Returns the move that last proved a lower bound, or -1. */
    public static int move(long entry) {
        return ((int) (entry >>> MOVE_SHIFT) & LIMIT) - 1;
    }

    public static int work(long entry) {
        return (int) (entry >>> WORK_SHIFT);
    }

    private static int workOf(long nodes) {
        return Long.SIZE - Long.numberOfLeadingZeros(nodes);
    }
}
