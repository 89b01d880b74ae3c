package dev.inarow.internal.runtime.tasks;

import dev.inarow.job.Monitor;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;

/** Runs tasks on threads of this process. */
public final class LocalExecutor implements TaskExecutor {
    private final WorkerCache workers = new WorkerCache();
    private volatile boolean closed;
    private final Semaphore freeSlots;
    private final int slots;

    public LocalExecutor(int slots) {
        this.slots = slots;
        freeSlots = new Semaphore(slots, true);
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
                return closed || future.isCancelled();
            }
        };
        WorkerPool.threads().execute(() -> {
            // A task that was cancelled keeps its slot, and so its table, until it has noticed.
            freeSlots.acquireUninterruptibly();
            try {
                if (!monitor.isCancelled()) {
                    future.complete(new Done<>(workers.performOnThisThread(task, monitor), ANYWHERE));
                }
            } catch (RuntimeException | Error failure) {
                future.completeExceptionally(failure);
            } finally {
                freeSlots.release();
            }
        });
        return future;
    }

    @Override
    public void close() {
        closed = true;
    }
}
