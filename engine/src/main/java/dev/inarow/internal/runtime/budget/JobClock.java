package dev.inarow.internal.runtime.budget;

import java.util.function.LongSupplier;

/** The clock that every budget goes by. It is the system's, unless a test has put its own in place. */
public final class JobClock {
    private static volatile LongSupplier source = System::nanoTime;

    private JobClock() {}

    static long nanos() {
        return source.getAsLong();
    }

    /** Runs the work, on all threads, by another clock of nanoseconds. */
    public static void runWith(LongSupplier clock, Runnable work) {
        LongSupplier before = source;
        source = clock;
        try {
            work.run();
        } finally {
            source = before;
        }
    }
}
