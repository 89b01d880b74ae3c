package dev.inarow.internal.solver.core;

import java.util.concurrent.atomic.AtomicLongArray;

/**
 * Which positions some thread is searching right now, for the ABDADA scheme of parallel alpha-beta. All threads search
 * the same tree. Each <em>claims</em> a move while it is below it, and the others leave that move until last, by when
 * its result is mostly in the shared table. So the threads spread out with no master to direct them.
 *
 * <p>A claim is a hash, and only changes the order of moves: a wrong one costs time and never an answer.
 */
public final class AbdadaClaims {
    private static final int INDEX_BITS = 11;

    private final AtomicLongArray hashes = new AtomicLongArray(1 << INDEX_BITS);
    private boolean active;

    /** Most probes are too short to claim anything. Once set, it is only read, so threads do not fight over it. */
    private boolean used;

    /** Tells whether several threads may share a probe. A thread may see a change late, which is harmless. */
    public boolean isActive() {
        return active;
    }

    public boolean isTaken(long hash) {
        return hashes.getOpaque(index(hash)) == hash;
    }

    public void take(long hash) {
        if (!used) {
            used = true;
        }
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
        for (int i = 0; used && i < hashes.length(); i++) {
            hashes.setOpaque(i, 0);
        }
        used = false;
        active = false;
    }

    private static int index(long hash) {
        return (int) (hash >>> (Long.SIZE - INDEX_BITS));
    }
}
