package dev.inarow.internal.runtime.memory;

import dev.inarow.internal.solver.core.ExactTable;
import java.util.Arrays;

/** A map from whole keys to positive numbers, in one growing array. Unlike a search's table, it never forgets. */
public final class KeyIndex {
    private final int slotLength;
    private long[] words;
    private int slots = 16;
    private int size;

    public KeyIndex(int keyLength) {
        slotLength = 1 + keyLength;
        words = new long[slots * slotLength];
    }

    /** Returns 0 for a key that is not there. */
    public long get(long[] key) {
        return words[find(key)];
    }

    public void put(long[] key, long value) {
        if (++size > slots / 4 * 3) {
            grow();
        }
        store(key, value);
    }

    /** Returns the most memory that it holds while it takes in another key. */
    public long bytesForOneMore() {
        return (size + 1 > slots / 4 * 3 ? 3L : 1L) * Long.BYTES * words.length;
    }

    private void store(long[] key, long value) {
        int at = find(key);
        words[at] = value;
        System.arraycopy(key, 0, words, at + 1, key.length);
    }

    private int find(long[] key) {
        int slot = (int) (((ExactTable.hash(key) >>> 32) * slots) >>> 32);
        int at = slot * slotLength;
        while (words[at] != 0 && !Arrays.equals(words, at + 1, at + slotLength, key, 0, key.length)) {
            at = at + slotLength == words.length ? 0 : at + slotLength;
        }
        return at;
    }

    private void grow() {
        long[] old = words;
        words = Memory.longs((int) Math.min(Integer.MAX_VALUE, 2L * old.length));
        slots *= 2;
        long[] key = new long[slotLength - 1];
        for (int at = 0; at < old.length; at += slotLength) {
            if (old[at] != 0) {
                System.arraycopy(old, at + 1, key, 0, key.length);
                store(key, old[at]);
            }
        }
    }
}
