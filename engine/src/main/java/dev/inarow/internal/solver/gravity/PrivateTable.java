package dev.inarow.internal.solver.gravity;

import dev.inarow.internal.runtime.memory.Memory;

/**
 * A small transposition table for one thread, which keeps the latest entry. It holds whole keys, so its size may be
 * anything: a slot is the key's low word, and its high word beside a {@link ShortEntry}.
 */
final class PrivateTable implements NodeTable {
    private final long[] words;
    private final long slots;

    PrivateTable(long bytes) {
        slots = Memory.blocks(bytes, 2);
        words = Memory.longs((int) (2 * slots));
    }

    static boolean fits(BitboardLayout layout) {
        return layout.bits() <= 2 * Long.SIZE - ShortEntry.BITS;
    }

    @Override
    public int get(GravityNode node) {
        return entryAt(slotOf(node), node);
    }

    @Override
    public void put(GravityNode node, int entry) {
        int slot = slotOf(node);
        words[slot + 1] = node.keyHigh << ShortEntry.BITS | ShortEntry.merge(entryAt(slot, node), entry);
        words[slot] = node.keyLow;
    }

    private int entryAt(int slot, GravityNode node) {
        long high = words[slot + 1] ^ node.keyHigh << ShortEntry.BITS;
        return ((words[slot] ^ node.keyLow) | high >>> ShortEntry.BITS) == 0 ? (int) high : 0;
    }

    private int slotOf(GravityNode node) {
        return 2 * (int) (((PackedTable.productOf(node.keyLow, node.keyHigh) >>> 32) * slots) >>> 32);
    }
}
