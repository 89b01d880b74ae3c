package dev.inarow.internal.spark;

import dev.inarow.internal.runtime.tasks.Task;
import dev.inarow.internal.runtime.tasks.TaskExecutor;
import dev.inarow.internal.runtime.tasks.WorkerCache;
import dev.inarow.job.Monitor;
import java.io.Serializable;
import org.apache.spark.SparkEnv;
import org.apache.spark.TaskContext;
import org.apache.spark.scheduler.ExecutorCacheTaskLocation;
import org.apache.spark.storage.BlockManagerId;
import scala.Function2;
import scala.collection.Iterator;

/** What an executor does with a partition that holds one task. It is no lambda, which Spark would analyse for each job. */
final class PartitionTask<R>
        implements Function2<TaskContext, Iterator<Task<?, R>>, TaskExecutor.Done<R>>, Serializable {
    private static final long serialVersionUID = 1;

    /** It lives as long as the executor, and so do the tables in it. */
    private static final WorkerCache WORKER_CACHE = new WorkerCache();

    @Override
    public TaskExecutor.Done<R> apply(TaskContext context, Iterator<Task<?, R>> partition) {
        Monitor monitor = new Monitor() {
            @Override
            public boolean isCancelled() {
                return context.isInterrupted();
            }
        };
        try {
            R result = WORKER_CACHE.perform(partition.next(), monitor);
            BlockManagerId here = SparkEnv.get().blockManager().blockManagerId();
            return new TaskExecutor.Done<>(
                    result, new ExecutorCacheTaskLocation(here.host(), here.executorId()).toString());
        } catch (OutOfMemoryError full) {
            throw Failures.outOfMemory();
        } finally {
            context.killTaskIfInterrupted();
        }
    }
}
