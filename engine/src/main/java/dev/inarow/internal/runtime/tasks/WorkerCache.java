package dev.inarow.internal.runtime.tasks;

import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs tasks in this process, and keeps the workers of the latest {@link WorkerFactory} for the tasks that follow. */
public final class WorkerCache {
    private @Nullable IdleWorkers<?> latest;

    /** Runs the task for a thread that is not ours, such as Spark's, whose stack may be too shallow for a search. */
    public <T, R> R perform(Task<T, R> task, Monitor monitor) {
        AtomicReference<R> result = new AtomicReference<>();
        BudgetMeter meter = new BudgetMeter(Budget.standard(), monitor);
        WorkerPool deepStack = new WorkerPool(meter);
        deepStack.start(() -> result.set(performOnThisThread(task, meter.asMonitor())));
        deepStack.join();
        return Objects.requireNonNull(result.get());
    }

    <T, R> R performOnThisThread(Task<T, R> task, Monitor monitor) {
        IdleWorkers<T> workers = workersOf(task.factory());
        T worker = workers.take();
        try {
            return task.run(worker, monitor);
        } finally {
            workers.putBack(worker);
        }
    }

    @SuppressWarnings("unchecked") // Equal factories are of one type.
    private synchronized <T> IdleWorkers<T> workersOf(WorkerFactory<T> factory) {
        if (latest == null || !latest.factory.equals(factory)) {
            latest = new IdleWorkers<>(factory);
        }
        return (IdleWorkers<T>) latest;
    }

    private static final class IdleWorkers<T> {
        private final WorkerFactory<T> factory;
        private final Supplier<T> supplier;

        /** The last one back is the first out, so that a task that follows another finds its table. */
        private final Deque<T> idle = new ArrayDeque<>();

        IdleWorkers(WorkerFactory<T> factory) {
            this.factory = factory;
            supplier = factory.open();
        }

        synchronized T take() {
            return idle.isEmpty() ? supplier.get() : idle.pop();
        }

        synchronized void putBack(T worker) {
            idle.push(worker);
        }
    }
}
