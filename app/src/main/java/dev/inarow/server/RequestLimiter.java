package dev.inarow.server;

import dev.inarow.job.Monitor;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Lets a few requests work at once, each with solvers of its own, and a few more wait. So memory and delay are bounded. */
final class RequestLimiter {
    private static final int SECONDS_TO_WAIT = 30;

    interface Work {
        void with(SolverCache solvers) throws IOException;
    }

    private final int capacity;
    private final Semaphore admitted;
    private final Semaphore working;

    /** The cache last used is taken first, as its tables are the likeliest to be of use. */
    private final Deque<SolverCache> free = new ArrayDeque<>();

    RequestLimiter(int atOnce, int waiting) {
        capacity = atOnce + waiting;
        admitted = new Semaphore(capacity);
        working = new Semaphore(atOnce, true);
    }

    void run(Monitor client, Work work) throws IOException {
        if (!admitted.tryAcquire()) {
            throw busy();
        }
        try {
            for (int waited = 0; !working.tryAcquire(1, TimeUnit.SECONDS); ) {
                if (++waited == SECONDS_TO_WAIT || client.isCancelled()) {
                    throw busy();
                }
            }
            SolverCache solvers = take();
            try {
                work.with(solvers);
            } finally {
                giveBack(solvers);
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            throw busy();
        } finally {
            admitted.release();
        }
    }

    /** Counts the requests that work or wait. */
    int load() {
        return capacity - admitted.availablePermits();
    }

    private synchronized SolverCache take() {
        return free.isEmpty() ? new SolverCache() : free.pop();
    }

    private synchronized void giveBack(SolverCache solvers) {
        free.push(solvers);
        working.release();
    }

    private static Refusal busy() {
        return new Refusal(429, "The server is busy with other searches. Try again in a moment.");
    }
}
