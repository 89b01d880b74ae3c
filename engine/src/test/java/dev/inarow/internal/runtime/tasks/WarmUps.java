package dev.inarow.internal.runtime.tasks;

import java.util.concurrent.locks.LockSupport;

/** A test of threads would run on one if it came first in its process. */
public final class WarmUps {
    private WarmUps() {}

    public static void await() {
        while (!WarmUp.isOver()) {
            LockSupport.parkNanos(10_000_000);
        }
    }
}
