package dev.inarow.internal.runtime.tasks;

import dev.inarow.internal.runtime.budget.BudgetMeter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** A few tasks that run beside their caller. The threads end by themselves when idle, so nothing needs closing. */
public final class WorkerPool {
    /** A search recurses once for each move, and a game may last 65,536. Only the part in use takes memory. */
    private static final long STACK_BYTES = 128L << 20;

    private static final ExecutorService THREADS =
            new ThreadPoolExecutor(0, Integer.MAX_VALUE, 2, TimeUnit.SECONDS, new SynchronousQueue<>(), task -> {
                Thread thread = new Thread(null, task, "inarow-worker", STACK_BYTES);
                thread.setDaemon(true);
                return thread;
            });

    private final BudgetMeter meter;
    private final List<Future<?>> running = new ArrayList<>();

    /** The meter is stopped if a task fails or the caller is interrupted. */
    public WorkerPool(BudgetMeter meter) {
        this.meter = meter;
    }

    /** Returns the process's one pool of threads. They are daemons, with stacks deep enough for any search. */
    public static Executor threads() {
        return THREADS;
    }

    public void start(Runnable task) {
        running.add(THREADS.submit(() -> {
            try {
                task.run();
            } catch (RuntimeException | Error failure) {
                meter.stop();
                throw failure;
            }
        }));
    }

    /** Runs task 0 on the caller's own thread, so start it last. */
    public void startOrRun(int number, Runnable task) {
        if (number == 0) {
            task.run();
        } else {
            start(task);
        }
    }

    /** Waits for every task, then throws what one of them threw. */
    public void join() {
        Throwable failure = null;
        boolean interrupted = false;
        while (!running.isEmpty()) {
            try {
                running.get(0).get();
            } catch (ExecutionException wrapped) {
                failure = wrapped.getCause();
            } catch (InterruptedException interrupt) {
                interrupted = true;
                meter.stop();
                continue;
            }
            running.remove(0);
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure instanceof RuntimeException exception) {
            throw exception;
        }
    }
}
