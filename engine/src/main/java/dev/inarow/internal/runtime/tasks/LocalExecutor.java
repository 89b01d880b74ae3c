package dev.inarow.internal.runtime.tasks;

import dev.inarow.job.Monitor;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Runs tasks on threads of this process. */
public final class LocalExecutor implements TaskExecutor {
    private final WorkerCache workshop = new WorkerCache();
    private final ExecutorService threads;
    private final int slots;

    public LocalExecutor(int slots) {
        this.slots = slots;
        threads = Executors.newFixedThreadPool(slots);
    }

    @Override
    public int slots() {
        return slots;
    }

    @Override
    public <R> CompletableFuture<Done<R>> start(Task<?, R> task, String place) {
        CompletableFuture<Done<R>> future = new CompletableFuture<>();
        Monitor monitor = new Monitor() {
            @Override
            public boolean isCancelled() {
                return future.isCancelled();
            }
        };
        return future.completeAsync(() -> new Done<>(workshop.perform(task, monitor), ANYWHERE), threads);
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
