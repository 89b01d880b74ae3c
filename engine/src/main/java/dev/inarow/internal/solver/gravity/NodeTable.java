package dev.inarow.internal.solver.gravity;

import dev.inarow.internal.hash.Hashing;
import dev.inarow.internal.solver.core.ExactTable;
import dev.inarow.internal.solver.core.TableEntry;

/** One thread's access to a transposition table for {@link GravityNode}s, which must have called {@code chooseKey}. */
interface NodeTable {
    /** Returns the {@link ShortEntry}, or 0. */
    int get(GravityNode node);

    void put(GravityNode node, int entry);

    /** Sets each node's key and entry. No look-up waits for another, so their cache misses overlap. */
    default void lookUp(GravityNode[] nodes, int count) {
        for (int i = 0; i < count; i++) {
            nodes[i].chooseKey();
            nodes[i].entry = get(nodes[i]);
        }
    }

    /** Serves any node, at twice the memory of a {@link PackedTable} or more. */
    static NodeTable over(ExactTable table) {
        long[] key = new long[2];
        return new NodeTable() {
            @Override
            public int get(GravityNode node) {
                long entry = table.get(key, load(node));
                return entry == 0 ? 0 : TableEntry.move(entry);
            }

            @Override
            public void put(GravityNode node, int entry) {
                int merged = ShortEntry.merge(get(node), entry);
                // The short entry travels in the place of a move, which is the field that a newer entry overwrites.
                table.put(key, load(node), TableEntry.pack(0, 0, merged, ShortEntry.work(merged)));
            }

            private long load(GravityNode node) {
                key[0] = node.keyLow;
                key[1] = node.keyHigh;
                return Hashing.ofKey(key);
            }
        };
    }
}
