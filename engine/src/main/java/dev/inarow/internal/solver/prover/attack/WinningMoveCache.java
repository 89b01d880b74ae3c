package dev.inarow.internal.solver.prover.attack;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.runtime.memory.Memory;
import dev.inarow.internal.solver.prover.lines.LineState;

/**
 * The moves that were proven to win, in eight bytes each, so that far more are remembered than the {@link DfpnTable}
 * has room for. They go by hash alone and get overwritten, so one from here is only a move to try. Threads share it
 * without locks.
 *
 * <pre>
 *   top of the hash (47 bits) | whether the win is a VCT (1) | cell, in the canonical image (16)
 * </pre>
 */
public final class WinningMoveCache {
    private static final int BUCKET = 4;
    private static final long CELL_MASK = (1 << 16) - 1;
    private static final long VCT = 1 << 16;
    private static final long CHECK_MASK = -VCT << 1;

    final long[] slots;

    WinningMoveCache(long bytes) {
        slots = Memory.longs(Memory.blocks(bytes, BUCKET) * BUCKET);
    }

    /** Stores a move. A full bucket gives up a VCT's if it has one, as that is quickly found again. */
    void put(CanonicalKey key, int cell, boolean isVct) {
        long hash = key.hash();
        int first = bucketOf(hash);
        int chosen = first;
        for (int slot = first; slot < first + BUCKET; slot++) {
            if (slots[slot] == 0 || matches(slots[slot], hash)) {
                chosen = slot;
                break;
            }
            chosen = (slots[slot] & VCT) != 0 ? slot : chosen;
        }
        slots[chosen] = (hash & CHECK_MASK) | (isVct ? VCT : 0) | key.symmetry.forward[cell];
    }

    /** Returns the move for the side to move, or {@link Board#NONE}. */
    public int move(LineState state) {
        int cell = move(new CanonicalKey(state, state.toMove()), 0);
        return cell != Board.NONE && state.isEmpty(cell) ? cell : Board.NONE;
    }

    public boolean hasVctMove(LineState state) {
        return vctMove(new CanonicalKey(state, state.toMove())) != Board.NONE;
    }

    int vctMove(CanonicalKey key) {
        return move(key, VCT);
    }

    private int move(CanonicalKey key, long kind) {
        long hash = key.hash();
        for (int slot = bucketOf(hash), end = slot + BUCKET; slot < end; slot++) {
            long entry = slots[slot];
            if (entry != 0 && matches(entry, hash) && (entry & kind) == kind) {
                return key.symmetry.inverse[(int) (entry & CELL_MASK)];
            }
        }
        return Board.NONE;
    }

    private static boolean matches(long entry, long hash) {
        return ((entry ^ hash) & CHECK_MASK) == 0;
    }

    private int bucketOf(long hash) {
        return (int) (((hash & 0xFFFF_FFFFL) * (slots.length / BUCKET)) >>> Integer.SIZE) * BUCKET;
    }
}
