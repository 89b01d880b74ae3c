package dev.inarow.internal.runtime.tasks;

import java.util.concurrent.TimeUnit;

/**
 * Tells when a new process may start to search on several threads. Until then the JVM's compilers need a core, and the
 * code counts its branches in memory that all threads would fight over, so two threads are slower than one.
 */
public final class WarmUp {
    /** It takes longer where the compilers have no core to themselves. */
    private static final long MILLIS = Runtime.getRuntime().availableProcessors() > 2 ? 1000 : 2500;

    private static final long END = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(MILLIS);

    private WarmUp() {}

    /** The time runs from the first call. */
    public static boolean isOver() {
        return System.nanoTime() - END >= 0;
    }
}
