package dev.inarow.internal.solver.gravity;

/** Arithmetic on 128 bits held as two words. "Up" shifts towards the high word, and shifts run from 0 to 127. */
final class Bits128 {
    private Bits128() {}

    static long upLo(long lo, int shift) {
        return shift < Long.SIZE ? lo << shift : 0;
    }

    static long upHi(long lo, long hi, int shift) {
        // In two steps, because Java takes a shift by 64 as a shift by 0.
        return shift < Long.SIZE ? hi << shift | lo >>> 1 >>> (Long.SIZE - 1 - shift) : lo << (shift - Long.SIZE);
    }

    static long downLo(long lo, long hi, int shift) {
        return shift < Long.SIZE ? lo >>> shift | hi << 1 << (Long.SIZE - 1 - shift) : hi >>> (shift - Long.SIZE);
    }

    static long downHi(long hi, int shift) {
        return shift < Long.SIZE ? hi >>> shift : 0;
    }

    static int count(long lo, long hi) {
        return Long.bitCount(lo) + Long.bitCount(hi);
    }

    /** Returns the place of the lowest set bit, or -1. */
    static int lowest(long lo, long hi) {
        return lo != 0 ? Long.numberOfTrailingZeros(lo) : hi != 0 ? Long.SIZE + Long.numberOfTrailingZeros(hi) : -1;
    }
}
