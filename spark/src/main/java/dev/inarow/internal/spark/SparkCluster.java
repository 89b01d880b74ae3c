package dev.inarow.internal.spark;

import dev.inarow.internal.census.PlyStore;
import dev.inarow.internal.cluster.Cluster;
import dev.inarow.internal.runtime.tasks.Task;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.spark.SparkContext;
import org.apache.spark.SparkFiles;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.rdd.RDD;
import org.apache.spark.scheduler.JobWaiter;
import scala.Tuple2;
import scala.collection.immutable.Seq;
import scala.concurrent.ExecutionContext;
import scala.jdk.javaapi.CollectionConverters;
import scala.reflect.ClassTag;
import scala.runtime.BoxedUnit;

/** Runs each task as a Spark job of its own, so that it can be cancelled alone and none waits for a slower one. */
final class SparkCluster implements Cluster {
    private static final int SECONDS_BEFORE_NOTICE = 30;

    private record Shared(String name) implements SharedFile {
        @Override
        public Path path() {
            return Path.of(SparkFiles.get(name));
        }
    }

    private final JavaSparkContext context;

    SparkCluster(JavaSparkContext context, Consumer<String> notices) {
        this.context = context;
        CompletableFuture.delayedExecutor(SECONDS_BEFORE_NOTICE, TimeUnit.SECONDS)
                .execute(() -> {
                    if (!context.isLocal()
                            && !context.sc().isStopped()
                            && context.sc().getExecutorIds().isEmpty()) {
                        notices.accept(
                                "The master has given this job no executor yet. It goes on waiting; check that there are"
                                        + " workers with free cores and memory.");
                    }
                });
    }

    @Override
    public int slots() {
        return slotsOf(context);
    }

    static int slotsOf(JavaSparkContext context) {
        try {
            return context.defaultParallelism();
        } catch (IllegalStateException stopped) {
            // The next task fails, and says why.
            return 1;
        }
    }

    @Override
    public <R> CompletableFuture<Done<R>> start(Task<?, R> task, String place) {
        CompletableFuture<Done<R>> future = new CompletableFuture<>();
        try {
            submit(task, place, future);
        } catch (IllegalStateException stopped) {
            future.completeExceptionally(Failures.explain(stopped));
        }
        return future;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The stage only passes a cancellation on.
    private <R> void submit(Task<?, R> task, String place, CompletableFuture<Done<R>> future) {
        SparkContext spark = context.sc();
        Seq<String> preferred = seqOf(place.equals(ANYWHERE) ? List.of() : List.of(place));
        RDD<Task<?, R>> one = spark.makeRDD(
                seqOf(List.of(new Tuple2<Task<?, R>, Seq<String>>(task, preferred))), ClassTag.apply(Task.class));
        JobWaiter<Done<R>> job = spark.dagScheduler()
                .submitJob(
                        one,
                        new PartitionTask<R>(),
                        seqOf(List.<Object>of(0)),
                        spark.getCallSite(),
                        (partition, done) -> {
                            future.complete(done);
                            return BoxedUnit.UNIT;
                        },
                        spark.getLocalProperties());
        job.completionFuture()
                .onComplete(
                        end -> end.isFailure()
                                && future.completeExceptionally(
                                        Failures.explain(end.failed().get())),
                        ExecutionContext.global());
        future.whenComplete((done, failure) -> {
            if (future.isCancelled()) {
                job.cancel();
            }
        });
    }

    private static <T> Seq<T> seqOf(List<T> list) {
        return CollectionConverters.asScala(list).toList();
    }

    @Override
    public PlyStore plies() {
        return new ParquetPlies(context);
    }

    @Override
    public SharedFile share(Path file) {
        context.addFile(file.toUri().toString());
        return new Shared(file.getFileName().toString());
    }

    @Override
    public void toParquet(Path csv, Path parquet) throws IOException {
        ParquetTable.copy(csv, parquet);
    }

    @Override
    public void close() {
        context.close();
    }
}
