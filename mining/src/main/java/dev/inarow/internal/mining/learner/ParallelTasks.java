package dev.inarow.internal.mining.learner;

import dev.inarow.internal.mining.table.StepCounter;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.Stopped;
import dev.inarow.internal.runtime.tasks.WorkerPool;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ObjIntConsumer;

/** Runs numbered tasks, such as folds or trees, on some threads until all are done or the budget is spent. */
public record ParallelTasks(BudgetMeter meter, int threads) {
    /** Starts the tasks in the order of their numbers, from 0. Returns true if all of them finished. */
    public boolean run(int count, ObjIntConsumer<StepCounter> task) {
        AtomicInteger next = new AtomicInteger();
        AtomicInteger finished = new AtomicInteger();
        WorkerPool pool = new WorkerPool(meter);
        for (int thread = 0; thread < Math.min(threads, count); thread++) {
            pool.start(() -> {
                StepCounter steps = new StepCounter(meter);
                try {
                    for (int number = next.getAndIncrement(); number < count; number = next.getAndIncrement()) {
                        steps.check();
                        task.accept(steps, number);
                        finished.incrementAndGet();
                    }
                } catch (Stopped spent) {
                    // The count of finished tasks tells the caller.
                }
            });
        }
        pool.join();
        return finished.get() == count;
    }
}
