package dev.inarow.job;

import dev.inarow.input.InputException;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * What a job may spend. Immutable.
 *
 * <pre>{@code Budget.standard().withTime(Duration.ofSeconds(30)).withThreads(1)}</pre>
 */
public final class Budget {
    private static final long MIN_MEMORY = 1L << 20;
    private static final long MAX_MEMORY = 16L << 30;
    private static final long STANDARD_MEMORY = 64L << 20;
    private static final int MAX_THREADS = 256;

    private final @Nullable Duration time;
    private final long nodes;
    private final long memory;
    private final int threads;

    private Budget(@Nullable Duration time, long nodes, long memory, int threads) {
        this.time = time;
        this.nodes = nodes;
        this.memory = memory;
        this.threads = threads;
    }

    /** No limit on time or nodes, a thread for each processor, and 64 MB or a quarter of the heap if that is less. */
    public static Budget standard() {
        Runtime runtime = Runtime.getRuntime();
        long memory = Math.max(MIN_MEMORY, Math.min(STANDARD_MEMORY, runtime.maxMemory() / 4));
        return new Budget(null, 0, memory, Math.min(MAX_THREADS, runtime.availableProcessors()));
    }

    /** Limits the time by the clock on the wall. It must be more than zero. */
    public Budget withTime(Duration limit) {
        if (limit.isNegative() || limit.isZero()) {
            throw new InputException("The time must be more than zero.");
        }
        return new Budget(limit, nodes, memory, threads);
    }

    /** Limits the positions searched. Unlike a time limit, on one thread this gives the same result on every run. */
    public Budget withNodes(long limit) {
        if (limit < 1) {
            throw new InputException("The number of nodes must be 1 or more, not " + limit + ".");
        }
        return new Budget(time, limit, memory, threads);
    }

    /** Sets the size of the job's tables, from 1 MB to 16 GB. They live on the Java heap. */
    public Budget withMemory(long bytes) {
        if (bytes < MIN_MEMORY || bytes > MAX_MEMORY) {
            throw new InputException("The memory must be from 1 MB to 16 GB, not "
                    + (bytes < MIN_MEMORY ? bytes + " bytes." : (bytes >> 20) + " MB."));
        }
        return new Budget(time, nodes, bytes, threads);
    }

    /** Sets the most threads that the job may use, from 1 to 256. */
    public Budget withThreads(int count) {
        if (count < 1 || count > MAX_THREADS) {
            throw new InputException("The number of threads must be from 1 to " + MAX_THREADS + ", not " + count + ".");
        }
        return new Budget(time, nodes, memory, count);
    }

    /** Returns the limit on time, if there is one. */
    public Optional<Duration> time() {
        return Optional.ofNullable(time);
    }

    /** Returns the limit on positions searched, if there is one. */
    public OptionalLong nodes() {
        return nodes == 0 ? OptionalLong.empty() : OptionalLong.of(nodes);
    }

    /** Returns the memory for tables, in bytes. */
    public long memory() {
        return memory;
    }

    public int threads() {
        return threads;
    }
}
