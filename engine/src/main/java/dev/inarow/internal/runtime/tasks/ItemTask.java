package dev.inarow.internal.runtime.tasks;

import dev.inarow.internal.runtime.budget.BudgetMeter;
import java.util.Optional;

/** What is to be done to each of many items, with the help of a worker {@code T}. Items and results must be serializable. */
public interface ItemTask<T, I, R> extends WorkerFactory<T> {
    /** Returns nothing if the meter stopped it. */
    Optional<R> apply(T worker, I item, BudgetMeter meter);
}
