package dev.inarow.internal.runtime.tasks;

import dev.inarow.internal.runtime.budget.BudgetMeter;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** The tasks that one thread has started and not yet heard back from, each under a key. Closing cancels them. */
public final class RunningTasks<K, R> implements AutoCloseable {
    private static final long NANOS_BETWEEN_POLLS = TimeUnit.MILLISECONDS.toNanos(50);

    /** What the task under a key came back with. */
    public record Finished<K, R>(K key, R result, String place) {}

    private final TaskExecutor executor;
    private final Thread owner = Thread.currentThread();
    private final Map<K, CompletableFuture<TaskExecutor.Done<R>>> futures = new LinkedHashMap<>();

    public RunningTasks(TaskExecutor executor) {
        this.executor = executor;
    }

    public Set<K> keys() {
        return Collections.unmodifiableSet(futures.keySet());
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A failure is read from the future itself.
    public void start(K key, Task<?, R> task, String place) {
        CompletableFuture<TaskExecutor.Done<R>> future = executor.start(task, place);
        futures.put(key, future);
        future.whenComplete((done, failure) -> LockSupport.unpark(owner));
    }

    /** Cancels the tasks under all other keys. */
    public void keepOnly(Set<K> wanted) {
        for (K key : List.copyOf(futures.keySet())) {
            if (!wanted.contains(key)) {
                Objects.requireNonNull(futures.remove(key)).cancel(true);
            }
        }
    }

    /** Waits for a task to end, and throws what it threw. Returns nothing if the budget runs out first, or more slots appear. */
    public Optional<Finished<K, R>> next(BudgetMeter meter) {
        for (int slots = executor.slots(); !meter.isSpent() && executor.slots() <= slots; ) {
            for (K key : futures.keySet()) {
                if (Objects.requireNonNull(futures.get(key)).isDone()) {
                    return take(key, meter);
                }
            }
            LockSupport.parkNanos(NANOS_BETWEEN_POLLS);
        }
        return Optional.empty();
    }

    private Optional<Finished<K, R>> take(K key, BudgetMeter meter) {
        try {
            TaskExecutor.Done<R> done =
                    Objects.requireNonNull(futures.remove(key)).join();
            return Optional.of(new Finished<>(key, done.result(), done.place()));
        } catch (CompletionException wrapped) {
            // Ctrl-C also stops a cluster, whose tasks then fail.
            if (meter.isSpent()) {
                return Optional.empty();
            }
            if (wrapped.getCause() instanceof Error error) {
                throw error;
            }
            throw wrapped.getCause() instanceof RuntimeException cause ? cause : wrapped;
        }
    }

    @Override
    public void close() {
        keepOnly(Set.of());
    }
}
