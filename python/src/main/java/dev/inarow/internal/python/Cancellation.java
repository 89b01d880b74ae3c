package dev.inarow.internal.python;

import dev.inarow.job.Monitor;

/** The monitor by which Ctrl-C in Python stops a job. It is asked too often to be written in Python. */
public final class Cancellation implements Monitor {
    private volatile boolean cancelled;

    public void cancel() {
        cancelled = true;
    }

    @Override
    public boolean isCancelled() {
        return cancelled;
    }
}
