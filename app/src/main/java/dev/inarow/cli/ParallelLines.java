package dev.inarow.cli;

import dev.inarow.batch.BatchReader;
import dev.inarow.internal.runtime.tasks.WarmUp;
import dev.inarow.internal.runtime.tasks.WorkerPool;
import dev.inarow.job.Monitor;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Answers the lines of a batch on several threads, a line on each, and passes the answers on in order. A line with no
 * other to go beside it gets all the threads.
 */
final class ParallelLines {
    /** How far the others may get ahead of a slow line. */
    private static final int LINES_AHEAD_PER_THREAD = 256;

    interface Answerer extends Function<BatchReader.Line, Batch.Answer> {}

    /** The answer is empty if the batch was cancelled before the line's turn. */
    private record Job(BatchReader.Line line, CompletableFuture<Optional<Batch.Answer>> answer) {}

    private final Answerer withAllThreads;
    private final Supplier<List<Answerer>> perThread;
    private final int threads;
    private final Consumer<Batch.Answer> printer;
    private final Monitor monitor;
    private final Queue<Job> unprinted = new ArrayDeque<>();

    // Guarded by this object.
    private final Queue<Job> unstarted = new ArrayDeque<>();
    private final Queue<Answerer> idle = new ArrayDeque<>();
    private boolean hasAnswerers;

    /** The latest line, which waits until it is known whether another follows. */
    private BatchReader.@Nullable Line held;

    ParallelLines(
            Answerer withAllThreads,
            Supplier<List<Answerer>> perThread,
            int threads,
            Consumer<Batch.Answer> printer,
            Monitor monitor) {
        this.withAllThreads = withAllThreads;
        this.perThread = perThread;
        this.threads = threads;
        this.printer = printer;
        this.monitor = monitor;
    }

    void add(BatchReader.Line line) {
        if (threads == 1 || !WarmUp.isOver()) {
            printer.accept(withAllThreads.apply(line));
            return;
        }
        if (held != null) {
            start(held);
        }
        held = line;
        while (!unprinted.isEmpty()
                && (unprinted.element().answer().isDone()
                        || unprinted.size() > LINES_AHEAD_PER_THREAD * threads
                        || monitor.isCancelled())) {
            printFirst();
        }
    }

    /** Answers all the lines so far. */
    void finish() {
        if (held != null && !unprinted.isEmpty()) {
            start(held);
        } else if (held != null && !monitor.isCancelled()) {
            printer.accept(withAllThreads.apply(held));
        }
        held = null;
        while (!unprinted.isEmpty()) {
            printFirst();
        }
    }

    /** Drops the lines that no thread has begun, as when their answers cannot be written. */
    synchronized void abandon() {
        unstarted.clear();
    }

    private void printFirst() {
        try {
            unprinted.remove().answer().join().ifPresent(printer);
        } catch (CompletionException wrapped) {
            if (wrapped.getCause() instanceof Error error) {
                throw error;
            }
            throw wrapped.getCause() instanceof RuntimeException failure ? failure : wrapped;
        }
    }

    private synchronized void start(BatchReader.Line line) {
        Job job = new Job(line, new CompletableFuture<>());
        unprinted.add(job);
        unstarted.add(job);
        if (!hasAnswerers) {
            idle.addAll(perThread.get());
            hasAnswerers = true;
        }
        Answerer answerer = idle.poll();
        if (answerer != null) {
            WorkerPool.threads().execute(() -> work(answerer));
        }
    }

    private void work(Answerer answerer) {
        for (Job job = take(answerer); job != null; job = take(answerer)) {
            try {
                job.answer()
                        .complete(monitor.isCancelled() ? Optional.empty() : Optional.of(answerer.apply(job.line())));
            } catch (RuntimeException | Error failure) {
                job.answer().completeExceptionally(failure);
            }
        }
    }

    /** Returns the next job, or else marks the answerer as idle. */
    private synchronized @Nullable Job take(Answerer answerer) {
        if (unstarted.isEmpty()) {
            idle.add(answerer);
        }
        return unstarted.poll();
    }
}
