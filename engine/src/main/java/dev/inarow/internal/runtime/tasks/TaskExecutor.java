package dev.inarow.internal.runtime.tasks;

import java.io.Serializable;
import java.util.concurrent.CompletableFuture;

/** Whoever runs a job's tasks: this process's threads, or a cluster. */
public interface TaskExecutor extends AutoCloseable {
    /** A place that is as good as any other. */
    String ANYWHERE = "";

    /** A task's result, and the name of the process that made it. */
    record Done<R>(R result, String place) implements Serializable {}

    /** Counts the tasks that can run at once, which may change. */
    int slots();

    /**
     * Starts a task, if it can in the place where an earlier one left its tables. It may run more than once. Cancelling
     * the future stops it.
     */
    <R> CompletableFuture<Done<R>> start(Task<?, R> task, String place);

    @Override
    void close();
}
