package dev.inarow.census;

import dev.inarow.job.Monitor;
import java.util.concurrent.atomic.AtomicInteger;

/** Cancels a job once it has asked so many times, which makes Ctrl-C reproducible. */
final class CancellingMonitor implements Monitor {
    private final AtomicInteger asksLeft;

    CancellingMonitor(int asks) {
        asksLeft = new AtomicInteger(asks);
    }

    @Override
    public boolean isCancelled() {
        return asksLeft.decrementAndGet() < 0;
    }
}
