package dev.inarow.internal.runtime.budget;

import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Counts one thread's nodes, and now and then checks whether the thread should go on. */
public final class NodeCounter {
    private final BudgetMeter meter;
    private final int interval;
    private final BooleanSupplier shouldStop;
    private long nodes;
    private long reported;
    private long nextCheck;
    private long pauseAt = Long.MAX_VALUE;
    private long stopAt = Long.MAX_VALUE;
    private boolean paused;

    public NodeCounter(BudgetMeter meter, int interval, BooleanSupplier shouldStop) {
        this.meter = meter;
        this.interval = interval;
        this.shouldStop = shouldStop;
        nextCheck = Math.max(0, Math.min(interval, meter.nodesLeft()));
    }

    /**
     * Counts a node.
     *
     * @throws Stopped instead, if the thread should stop
     */
    public void count() {
        if (nodes == nextCheck) {
            checkBudget();
        }
        nodes++;
    }

    /** Counts a node at which a search loses little by being broken off, and breaks it off if its slice is over. */
    public void countOrPause() {
        if (nodes >= pauseAt) {
            paused = true;
            throw new Stopped();
        }
        count();
    }

    /** Gives a search a slice of about so many nodes. Returns null if that was not enough. */
    public <T> @Nullable T within(long slice, Supplier<T> search) {
        pauseAt = nodes + slice;
        paused = false;
        try {
            return search.get();
        } catch (Stopped stopped) {
            if (!paused) {
                throw stopped;
            }
            return null;
        } finally {
            pauseAt = Long.MAX_VALUE;
        }
    }

    /** Runs a search that catches {@link Stopped} and gives what it has by then, and stops it after so many nodes. */
    public <T> T atMost(long most, Supplier<T> search) {
        stopAt = nodes + most;
        nextCheck = Math.min(nextCheck, stopAt);
        T result;
        try {
            result = search.get();
        } finally {
            stopAt = Long.MAX_VALUE;
        }
        checkBudget();
        return result;
    }

    public long nodes() {
        return nodes;
    }

    /** Passes the count on to the meter. */
    public void flush() {
        meter.add(nodes - reported);
        reported = nodes;
    }

    private void checkBudget() {
        flush();
        if (nodes >= stopAt || meter.isSpent() || shouldStop.getAsBoolean()) {
            throw new Stopped();
        }
        nextCheck = Math.min(stopAt, nodes + Math.max(1, Math.min(interval, meter.nodesLeft())));
    }
}
