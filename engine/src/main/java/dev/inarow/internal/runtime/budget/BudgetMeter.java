package dev.inarow.internal.runtime.budget;

import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.job.Progress;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** Holds one job to its budget and tells its monitor how it goes. All the job's threads share it. */
public final class BudgetMeter {
    private static final long NANOS_BETWEEN_REPORTS = TimeUnit.MILLISECONDS.toNanos(250);

    private record Snapshot(Duration elapsed, long nodes, String note) implements Progress {}

    private final Monitor monitor;
    private final Thread caller = Thread.currentThread();
    private final long started = System.nanoTime();
    private final long nanosAllowed;
    private final long nodesAllowed;
    private final AtomicLong nodes = new AtomicLong();
    private volatile long nextReport = NANOS_BETWEEN_REPORTS;
    private volatile String note = "";
    private volatile boolean stopped;

    public BudgetMeter(Budget budget, Monitor monitor) {
        this.monitor = monitor;
        nanosAllowed = budget.time().map(TimeUnit.NANOSECONDS::convert).orElse(Long.MAX_VALUE);
        nodesAllowed = budget.nodes().orElse(Long.MAX_VALUE);
    }

    public long nodes() {
        return nodes.get();
    }

    public long nodesLeft() {
        return nodesAllowed - nodes.get();
    }

    public Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - started);
    }

    public void note(String text) {
        note = text;
    }

    public void add(long searched) {
        nodes.addAndGet(searched);
    }

    /** Ends the job early, as when one of its threads has failed. */
    public void stop() {
        stopped = true;
    }

    /** Tells whether the job must stop, and reports progress when that is due. Once true, it stays true. */
    public boolean isSpent() {
        long nanos = System.nanoTime() - started;
        if (nanos >= nanosAllowed || nodesLeft() <= 0 || monitor.isCancelled() || caller.isInterrupted()) {
            stopped = true;
        } else if (nanos >= nextReport) {
            report(nanos);
        }
        return stopped;
    }

    /** Returns a monitor for a part of the job, which ends when the job must. */
    public Monitor asMonitor() {
        return new Monitor() {
            @Override
            public boolean isCancelled() {
                return isSpent();
            }
        };
    }

    private synchronized void report(long nanos) {
        if (nanos >= nextReport) {
            nextReport = nanos + NANOS_BETWEEN_REPORTS;
            monitor.onProgress(new Snapshot(Duration.ofNanos(nanos), nodes(), note));
        }
    }
}
