package dev.inarow.internal.hash;

/** Spreads keys over 64 bits. A table should take its index from the high bits, which are the best mixed. */
public final class Hashing {
    /** 2^64 over the golden ratio. It is odd, so multiplying by it loses nothing. */
    public static final long GOLDEN = 0x9E3779B97F4A7C15L;

    private Hashing() {}

    /** Fibonacci hashing: one multiplication, which carries every bit of the word into the high ones. */
    public static long ofWord(long word) {
        return word * GOLDEN;
    }

    /** Hashes a key quickly, for a table that goes on to compare whole keys. */
    public static long ofKey(long[] key) {
        return ofKey(key, 0, key.length);
    }

    /** Hashes a key that is part of a longer array. */
    public static long ofKey(long[] words, int start, int length) {
        long hash = 0;
        for (int at = start; at < start + length; at++) {
            long word = words[at];
            hash = ofWord(Long.rotateLeft(hash, 29) ^ word ^ (word >>> 32));
        }
        return hash;
    }

    /** Hashes a key so that all 64 bits are good, for a table that keeps only the hash. Each round is SplitMix64's. */
    public static long fingerprint(long[] key) {
        long hash = 0;
        for (long word : key) {
            hash ^= word;
            hash = (hash ^ hash >>> 30) * 0xBF58476D1CE4E5B9L;
            hash = (hash ^ hash >>> 27) * 0x94D049BB133111EBL;
            hash = (hash ^ hash >>> 31) + GOLDEN;
        }
        return hash;
    }

    /**
     * Returns the Zobrist key of a place that holds something, from 0 to 3. A position's hash is the XOR of its places'
     * keys. They are computed and not tabled, so that any size of board has them.
     */
    public static long zobrist(int place, int content) {
        long mixed = ofWord(place * 4L + content + 1);
        mixed = (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
        return mixed ^ (mixed >>> 32);
    }
}
