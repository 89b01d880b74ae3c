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

/** Runs tasks in this process, and keeps the tools of the latest kit for the next. */
public final class WorkerCache {
    private @Nullable Rack<?> rack;

    /** Returns when the task is done. It runs on a thread whose stack is deep enough for any search. */
    public <T, R> R perform(Task<T, R> task, Monitor monitor) {
        Rack<T> tools = rackFor(task.kit());
        T tool = tools.take();
        AtomicReference<R> result = new AtomicReference<>();
        BudgetMeter meter = new BudgetMeter(Budget.standard(), monitor);
        WorkerPool deepStack = new WorkerPool(meter);
        try {
            deepStack.start(() -> result.set(task.run(tool, meter.asMonitor())));
            deepStack.join();
        } finally {
            tools.putBack(tool);
        }
        return Objects.requireNonNull(result.get());
    }

    @SuppressWarnings("unchecked") // Equal kits are of one type.
    private synchronized <T> Rack<T> rackFor(WorkerFactory<T> kit) {
        if (rack == null || !rack.kit.equals(kit)) {
            rack = new Rack<>(kit);
        }
        return (Rack<T>) rack;
    }

    private static final class Rack<T> {
        private final WorkerFactory<T> kit;
        private final Supplier<T> maker;

        /** The last one back is the first out, so that a task that follows another finds its table. */
        private final Deque<T> idle = new ArrayDeque<>();

        Rack(WorkerFactory<T> kit) {
            this.kit = kit;
            maker = kit.open();
        }

        synchronized T take() {
            return idle.isEmpty() ? maker.get() : idle.pop();
        }

        synchronized void putBack(T tool) {
            idle.push(tool);
        }
    }
}
