package dev.inarow.internal.heuristic.pvs;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.runtime.memory.Memory;

/**
 * What earlier searches thought of positions. It knows them by hash alone, so nothing from here counts as proven, and a
 * move from here is played only if it is in the list. Threads share it without locks: the first word of a slot is the
 * hash xor the second, so a slot that two of them wrote at once matches nothing.
 */
public final class TranspositionTable {
    static final long MISSING = 0;
    static final int LOWER_BOUND = 1;
    static final int UPPER_BOUND = 2;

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

    /** Lets the next search push out what the earlier ones left. */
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

    static boolean is(long entry, int bound) {
        return ((entry >>> BOUND_SHIFT) & bound) != 0;
    }

    private int bucket(long hash) {
        return (int) (((hash >>> 32) * buckets) >>> 32) * BUCKET;
    }
}
