package dev.inarow.server;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Lets a few requests work at once, each at a desk of its own, and a few more wait. So memory and delay are bounded. */
final class RequestLimiter {
    private static final int SECONDS_TO_WAIT = 30;

    interface Work {
        void at(SolverCache desk) throws IOException;
    }

    private final Semaphore admitted;
    private final Semaphore working;

    /** The desk last used is taken first, as its tables are the likeliest to be of use. */
    private final Deque<SolverCache> free = new ArrayDeque<>();

    RequestLimiter(int desks, int waiting) {
        admitted = new Semaphore(desks + waiting);
        working = new Semaphore(desks, true);
    }

    void run(Work work) throws IOException {
        if (!admitted.tryAcquire()) {
            throw busy();
        }
        try {
            if (!working.tryAcquire(SECONDS_TO_WAIT, TimeUnit.SECONDS)) {
                throw busy();
            }
            SolverCache desk = take();
            try {
                work.at(desk);
            } finally {
                giveBack(desk);
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            throw busy();
        } finally {
            admitted.release();
        }
    }

    private synchronized SolverCache take() {
        return free.isEmpty() ? new SolverCache() : free.pop();
    }

    private synchronized void giveBack(SolverCache desk) {
        free.push(desk);
        working.release();
    }

    private static Refusal busy() {
        return new Refusal(429, "The server is busy with other searches. Try again in a moment.");
    }
}
