package dev.inarow.internal.solver.gravity;

/**
 * One thread's transposition table for the {@link Lookahead}. Its keys are mere hashes, since a false hit can only spoil a
 * guess.
 *
 * <pre>
 *   hash (32 bits) | best move's bit (8) | depth (6) | is upper | is lower | estimate (16)
 * </pre>
 */
final class EstimateCache {
    static final long NOTHING = 0;

    private static final int INDEX_BITS = 15;
    private static final int LOWER = 1 << 16;
    private static final int UPPER = 1 << 17;
    private static final int DEPTH_SHIFT = 18;
    private static final int DEPTH_MASK = 63;
    private static final int MOVE_SHIFT = 24;
    private static final int MOVE_MASK = 255;

    private final long[] slots = new long[1 << INDEX_BITS];

    long get(GravityNode node) {
        long slot = slots[indexOf(node)];
        return slot >>> Integer.SIZE == checkOf(node) ? slot : NOTHING;
    }

    /** Keeps what a search between {@code alpha} and {@code beta} returned. */
    void put(GravityNode node, int depth, int alpha, int beta, int estimate, int move) {
        slots[indexOf(node)] = checkOf(node) << Integer.SIZE
                | (long) (move & MOVE_MASK) << MOVE_SHIFT
                | depth << DEPTH_SHIFT
                | (estimate > alpha ? LOWER : 0)
                | (estimate < beta ? UPPER : 0)
                | (char) estimate;
    }

    static boolean answers(long entry, int depth, int alpha, int beta) {
        boolean lower = (entry & LOWER) != 0;
        boolean upper = (entry & UPPER) != 0;
        return (entry >>> DEPTH_SHIFT & DEPTH_MASK) >= depth
                && ((lower && upper) || (lower && estimate(entry) >= beta) || (upper && estimate(entry) <= alpha));
    }

    static int estimate(long entry) {
        return (short) entry;
    }

    static int move(long entry) {
        return entry == NOTHING ? -1 : (int) (entry >>> MOVE_SHIFT) & MOVE_MASK;
    }

    private static int indexOf(GravityNode node) {
        return (int) (PackedTable.productOf(node.keyLow, node.keyHigh) >>> (Long.SIZE - INDEX_BITS));
    }

    private static long checkOf(GravityNode node) {
        return PackedTable.productOf(node.keyLow, node.keyHigh) << INDEX_BITS >>> Integer.SIZE;
    }
}
