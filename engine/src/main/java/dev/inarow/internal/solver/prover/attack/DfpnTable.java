package dev.inarow.internal.solver.prover.attack;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * The transposition table of the {@link DfpnSearch}: the nodes that its threads share, under whole keys. When it is
 * full it forgets the half that took the least work. A search holds on to the nodes on its path, so it still makes
 * progress however small the table.
 */
public final class DfpnTable {

    public final WinningMoveCache winningMoves;

    private final Map<CanonicalKey, DfpnNode> nodes = new ConcurrentHashMap<>();
    private final long capacity;

    public DfpnTable(long bytes, int cells) {
        winningMoves = new WinningMoveCache(bytes / 4);
        capacity = Math.max(16, (bytes - bytes / 4) / DfpnNode.bytes(cells));
    }

    /** A key tells whose move it is, and so the kind of its node. */
    DfpnNode nodeFor(CanonicalKey key, Supplier<DfpnNode> fresh) {
        if (nodes.size() >= capacity) {
            forgetCheapHalf();
        }
        return nodes.computeIfAbsent(key, absent -> fresh.get());
    }

    private synchronized void forgetCheapHalf() {
        if (nodes.size() < capacity) {
            return;
        }
        long[] works =
                nodes.values().stream().mapToLong(node -> node.work).sorted().toArray();
        long median = works[works.length / 2];
        // No work is booked to a node until its first visit ends.
        nodes.values().removeIf(node -> node.work <= median && (node.work > 0 || median == 0));
    }
}
