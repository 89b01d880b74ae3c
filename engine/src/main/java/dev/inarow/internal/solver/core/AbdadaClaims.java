package dev.inarow.internal.solver.core;

import java.util.concurrent.atomic.AtomicLongArray;

/**
 * Which positions some thread is searching right now, so that another can leave them until last (the ABDADA scheme).
 * A claim only changes the order of moves, so a wrong one costs time and never an answer.
 */
public final class AbdadaClaims {
    private static final int INDEX_BITS = 11;

    private final AtomicLongArray hashes = new AtomicLongArray(1 << INDEX_BITS);
    private boolean active;

    /** Tells whether several threads may share a probe. A thread may see a change late, which is harmless. */
    public boolean isActive() {
        return active;
    }

    public boolean isTaken(long hash) {
        return hashes.getOpaque(index(hash)) == hash;
    }

    public void take(long hash) {
        hashes.setOpaque(index(hash), hash);
    }

    public void release(long hash) {
        if (isTaken(hash)) {
            hashes.setOpaque(index(hash), 0);
        }
    }

    void activate() {
        active = true;
    }

    /** Drops the claims of threads that were stopped. */
    void deactivate() {
        for (int i = 0; active && i < hashes.length(); i++) {
            hashes.setOpaque(i, 0);
        }
        active = false;
    }

    private static int index(long hash) {
        return (int) (hash >>> (Long.SIZE - INDEX_BITS));
    }
}
