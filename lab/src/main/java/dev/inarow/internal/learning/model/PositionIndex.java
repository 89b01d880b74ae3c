package dev.inarow.internal.learning.model;

import java.util.Arrays;

/** Numbers positions from 0 in the order in which they come, by their whole keys, up to a limit. */
public final class PositionIndex {
    public static final int NONE = -1;

    private final int words;
    private final int limit;
    private long[] keys = {};

    /** A position's number plus 1, or 0. At most half are in use. */
    private int[] slots = new int[16];

    private int size;

    public PositionIndex(int words, long limit) {
        this.words = words;
        this.limit = (int) Math.min(limit, (1 << 29) / words);
    }

    /** Returns the most that a position takes, counting the copies made while the arrays grow. */
    public static int bytesEach(int words) {
        return 2 * words * Long.BYTES + 6 * Integer.BYTES;
    }

    public int size() {
        return size;
    }

    public boolean isFull() {
        return size >= limit;
    }

    /** Returns how many positions there is room for without growing. Arrays by number should be as long. */
    public int room() {
        return keys.length / words;
    }

    public int find(long[] key) {
        return slots[slotOf(key, 0)] - 1;
    }

    /** Returns the position's number, which is a new one if need be; or {@link #NONE} if there is no room for that. */
    public int add(long[] key) {
        int slot = slotOf(key, 0);
        if (slots[slot] != 0 || isFull()) {
            return slots[slot] - 1;
        }
        if (size == room()) {
            keys = Arrays.copyOf(keys, Math.min(limit, 2 * size + 16) * words);
        }
        System.arraycopy(key, 0, keys, size * words, words);
        slots[slot] = ++size;
        if (2 * size > slots.length) {
            slots = new int[2 * slots.length];
            for (int number = 0; number < size; number++) {
                slots[slotOf(keys, number * words)] = number + 1;
            }
        }
        return size - 1;
    }

    long word(int number, int word) {
        return keys[number * words + word];
    }

    private int slotOf(long[] key, int at) {
        long hash = 0;
        for (int word = 0; word < words; word++) {
            hash = (hash ^ key[at + word]) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 29;
        }
        int slot = (int) ((hash * 0xD6E8FEB86659FD93L) >>> 32) & (slots.length - 1);
        while (slots[slot] != 0 && !holds(slots[slot] - 1, key, at)) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    private boolean holds(int number, long[] key, int at) {
        for (int word = 0; word < words; word++) {
            if (keys[number * words + word] != key[at + word]) {
                return false;
            }
        }
        return true;
    }
}
