package dev.inarow.internal.distributed;

import static java.lang.invoke.MethodType.methodType;

import dev.inarow.census.Census;
import dev.inarow.census.Dataset;
import dev.inarow.internal.cluster.ClusterOptions;
import dev.inarow.job.Monitor;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;

/**
 * Moves a census or a data set to a cluster. Public methods for that would put internal types into the API, so this
 * calls private ones, as their own module may.
 */
public final class ClusterJobs {
    private static final MethodHandle COUNT_ON;
    private static final MethodHandle DATASET_ON;

    static {
        try {
            COUNT_ON = MethodHandles.privateLookupIn(Census.Builder.class, MethodHandles.lookup())
                    .findVirtual(
                            Census.Builder.class,
                            "countOn",
                            methodType(Census.class, ClusterOptions.class, Monitor.class));
            DATASET_ON = MethodHandles.privateLookupIn(Dataset.class, MethodHandles.lookup())
                    .findVirtual(Dataset.class, "on", methodType(Dataset.class, ClusterOptions.class, boolean.class));
        } catch (ReflectiveOperationException renamed) {
            throw new LinkageError("Census or Dataset has changed.", renamed);
        }
    }

    private ClusterJobs() {}

    /** Throws an {@link UncheckedIOException} if the folder of plies cannot be used. */
    public static Census count(Census.Builder census, ClusterOptions cluster, Monitor monitor) {
        return (Census) call(COUNT_ON, census, cluster, monitor);
    }

    /** Returns the same data set, listed and labelled on the cluster. Only there can its format be Parquet. */
    public static Dataset move(Dataset dataset, ClusterOptions cluster, boolean asParquet) {
        return (Dataset) call(DATASET_ON, dataset, cluster, asParquet);
    }

    private static Object call(MethodHandle method, Object... arguments) {
        try {
            return method.invokeWithArguments(arguments);
        } catch (RuntimeException | Error unchecked) {
            throw unchecked;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } catch (Throwable undeclared) {
            throw new IllegalStateException(undeclared);
        }
    }
}
