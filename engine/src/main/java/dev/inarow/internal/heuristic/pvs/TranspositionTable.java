package dev.inarow.internal.heuristic.pvs;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.runtime.memory.Memory;

/**
 * The transposition table of the heuristic search: what was found for each position, by its Zobrist hash. Two positions
 * may share a hash, so nothing from here counts as proven, and a move from here is played only if it is in the move
 * list.
 *
 * <pre>
 *   generation (3 bits) | bound (2) | depth (11) | static evaluation (16) | score (16) | move (16)
 * </pre>
 *
 * <p>Threads share it without locks (lockless hashing). A slot is two words, the hash xor the entry and then the entry,
 * so a slot that two threads wrote at once matches no hash.
 */
public final class TranspositionTable {
    static final long MISSING = 0;
    static final int LOWER_BOUND = 1;
    static final int UPPER_BOUND = 2;

    /** The words in a bucket, which has two slots. */
    private static final int BUCKET = 4;

    private static final int SCORE_SHIFT = 16;
    private static final int ESTIMATE_SHIFT = 32;
    private static final int DEPTH_SHIFT = 48;
    private static final int DEPTH_MASK = (1 << 11) - 1;
    private static final int BOUND_SHIFT = 59;
    private static final int GENERATION_SHIFT = 61;

    private final long[] slots;
    private final int buckets;
    private long generation;

    public TranspositionTable(long bytes) {
        buckets = Memory.blocks(bytes, BUCKET);
        slots = Memory.longs(buckets * BUCKET);
    }

    /** Marks the entries so far as old, so that the next search may replace them however deep they are. */
    public void nextGeneration() {
        generation = (generation + 1) & 7;
    }

    long get(long hash) {
        int at = bucket(hash);
        long first = slots[at + 1];
        long second = slots[at + 3];
        return (slots[at] ^ first) == hash ? first : (slots[at + 2] ^ second) == hash ? second : MISSING;
    }

    /** A bucket's first slot keeps the deeper entry, and its second the newer. */
    void put(long hash, int move, int score, int estimate, int depth, int bound) {
        int at = bucket(hash);
        long kept = slots[at + 1];
        if ((slots[at] ^ kept) != hash && kept >>> GENERATION_SHIFT == generation && depth(kept) > depth) {
            at += 2;
        }
        long entry = (char) move
                | (long) (char) score << SCORE_SHIFT
                | (long) (char) estimate << ESTIMATE_SHIFT
                | (long) Math.max(0, Math.min(DEPTH_MASK, depth)) << DEPTH_SHIFT
                | (long) bound << BOUND_SHIFT
                | generation << GENERATION_SHIFT;
        slots[at] = hash ^ entry;
        slots[at + 1] = entry;
    }

    static int move(long entry) {
        return entry == MISSING ? Board.NONE : (char) entry;
    }

    static int score(long entry) {
        return (short) (entry >>> SCORE_SHIFT);
    }

    static int estimate(long entry) {
        return (short) (entry >>> ESTIMATE_SHIFT);
    }

    static int depth(long entry) {
        return (int) (entry >>> DEPTH_SHIFT) & DEPTH_MASK;
    }

    /** Tells whether the entry's score is this kind of bound. An exact score is both kinds. */
    static boolean is(long entry, int bound) {
        return ((entry >>> BOUND_SHIFT) & bound) != 0;
    }

    private int bucket(long hash) {
        return (int) (((hash >>> 32) * buckets) >>> 32) * BUCKET;
    }
}
