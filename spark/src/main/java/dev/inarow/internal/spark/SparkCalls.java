package dev.inarow.internal.spark;

import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.Stopped;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.spark.api.java.JavaSparkContext;

/** Makes Spark's blocking calls on another thread, so that the caller's can report progress and keep the budget. */
final class SparkCalls {
    private static final int MILLIS_BETWEEN_CHECKS = 100;

    private SparkCalls() {}

    /** Throws {@link Stopped} if the meter is spent, once the work has given up. */
    static <T> T await(JavaSparkContext context, BudgetMeter meter, Callable<T> work) {
        if (meter.isSpent()) {
            throw new Stopped();
        }
        FutureTask<T> future = new FutureTask<>(work);
        startDaemon(future);
        while (true) {
            try {
                return future.get(MILLIS_BETWEEN_CHECKS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException running) {
                if (meter.isSpent()) {
                    cancelJobs(context);
                }
            } catch (ExecutionException wrapped) {
                throw meter.isSpent() ? new Stopped() : Failures.explain(wrapped);
            } catch (InterruptedException interrupt) {
                cancelJobs(context);
                Thread.currentThread().interrupt();
                throw new Stopped();
            }
        }
    }

    private static void cancelJobs(JavaSparkContext context) {
        try {
            context.cancelAllJobs();
        } catch (IllegalStateException stoppedByCtrlC) {
            throw new Stopped();
        }
    }

    static void startDaemon(Runnable work) {
        Thread thread = new Thread(work, "inarow-spark");
        thread.setDaemon(true);
        thread.start();
    }
}
