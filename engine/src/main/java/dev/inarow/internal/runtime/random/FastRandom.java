package dev.inarow.internal.runtime.random;

import java.util.SplittableRandom;

/** Seeded random numbers for one thread, at one multiplication each: the top bits of a 64-bit congruential generator. */
public final class FastRandom {
    private static final long MULTIPLIER = 0xD1342543DE82EF95L;

    private long state;

    public FastRandom(long seed) {
        state = new SplittableRandom(seed).nextLong();
    }

    /** Returns a number from 0 to {@code bound - 1}. The chances differ by at most 2^-32. */
    public int below(int bound) {
        state = state * MULTIPLIER + 1;
        return (int) (((state >>> 32) * bound) >>> 32);
    }

    /** Returns a number from 0 up to 1. */
    public float fraction() {
        return below(1 << 24) / (float) (1 << 24);
    }
}
