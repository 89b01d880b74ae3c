package dev.inarow.internal.solver.gravity;

import dev.inarow.internal.hash.Hashing;
import dev.inarow.internal.solver.core.ExactTable;

/** One thread's access to a transposition table for {@link GravityNode}s, which must have called {@code chooseKey}. */
interface NodeTable {
    /** Returns the entry, or 0. */
    long get(GravityNode node);

    void put(GravityNode node, long entry);

    /** Serves any node, at twice the memory of a {@link PackedTable} or more. */
    static NodeTable over(ExactTable table) {
        long[] key = new long[2];
        return new NodeTable() {
            @Override
            public long get(GravityNode node) {
                return table.get(key, load(node));
            }

            @Override
            public void put(GravityNode node, long entry) {
                table.put(key, load(node), entry);
            }

            private long load(GravityNode node) {
                key[0] = node.keyLow;
                key[1] = node.keyHigh;
                return Hashing.ofKey(key);
            }
        };
    }
}
