package dev.inarow.internal.solver.gravity;

/**
 * What a gravity table remembers of a position: one score, which is a lower bound, an upper bound or both. Zero means
 * that nothing is known.
 *
 * <pre>
 *   work (5 bits) | 32 + score (6) | is upper | is lower
 * </pre>
 *
 * <p>The work is the logarithm of the nodes that the entry saves. A bound that does not fit is weakened or left out.
 */
final class ShortEntry {
    static final int BITS = 13;

    private static final int LOWER = 1;
    private static final int UPPER = 2;
    private static final int SCORE_SHIFT = 2;
    private static final int WORK_SHIFT = 8;
    private static final int SCORE_MASK = 63;
    private static final int ZERO = 32;
    private static final int MAX_WORK = 31;

    private ShortEntry() {}

    static int ofLower(int lower, long nodes) {
        return lower < -ZERO ? 0 : pack(LOWER, Math.min(lower, ZERO - 1), nodes);
    }

    static int ofUpper(int upper, long nodes) {
        return upper >= ZERO ? 0 : pack(UPPER, Math.max(upper, -ZERO), nodes);
    }

    private static int pack(int kind, int score, long nodes) {
        int work = Math.min(MAX_WORK, Long.SIZE - Long.numberOfLeadingZeros(nodes));
        return work << WORK_SHIFT | (ZERO + score) << SCORE_SHIFT | kind;
    }

    /** Joins two entries for one position. The newer is nearer to what the search now asks, so it prevails. */
    static int merge(int older, int newer) {
        int kinds = score(older) == score(newer) ? older & (LOWER | UPPER) : 0;
        return Math.max(work(older), work(newer)) << WORK_SHIFT | (newer & ((1 << WORK_SHIFT) - 1)) | kinds;
    }

    static boolean settles(int entry, int target) {
        return (entry & (score(entry) >= target ? LOWER : UPPER)) != 0;
    }

    static int score(int entry) {
        return (entry >>> SCORE_SHIFT & SCORE_MASK) - ZERO;
    }

    static int work(int entry) {
        return entry >>> WORK_SHIFT & MAX_WORK;
    }
}
