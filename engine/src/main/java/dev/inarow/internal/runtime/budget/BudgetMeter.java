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
    private final long started = JobClock.nanos();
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
        return Duration.ofNanos(JobClock.nanos() - started);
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
        long nanos = JobClock.nanos() - started;
        if (nanos >= nanosAllowed || nodesLeft() <= 0 || isCancelled()) {
            stopped = true;
        } else if (nanos >= nextReport) {
            report(nanos);
        }
        return stopped;
    }

    public boolean hasTimeLimit() {
        return nanosAllowed != Long.MAX_VALUE;
    }

    /** Tells whether the job may still wait for something: it is not cancelled, and not more than this past its time. */
    public boolean mayOverrun(Duration grace) {
        return elapsed().minus(grace).toNanos() < nanosAllowed && !isCancelled();
    }

    private boolean isCancelled() {
        return monitor.isCancelled() || caller.isInterrupted();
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
