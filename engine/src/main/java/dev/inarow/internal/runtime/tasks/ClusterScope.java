package dev.inarow.internal.runtime.tasks;

import java.io.IOException;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Sends the tasks of a call of the API to a cluster. The API has no parameter for that, since clusters are not part of
 * it. So the command line wraps the call in {@link #run}, and the job asks {@link #connect} where its tasks go.
 */
public final class ClusterScope {
    /** A call of the API. */
    public interface Call<T> {
        T call() throws IOException;
    }

    private static final ThreadLocal<Supplier<? extends TaskExecutor>> CONNECTOR = new ThreadLocal<>();

    private ClusterScope() {}

    /** Makes the call on this thread. The connector is used only if the call has something to search. */
    public static <T> T run(Supplier<? extends TaskExecutor> connector, Call<T> call) throws IOException {
        CONNECTOR.set(connector);
        try {
            return call.call();
        } finally {
            CONNECTOR.remove();
        }
    }

    /** Connects to the cluster that this thread's job is to run on, if there is one. The caller closes it. */
    public static Optional<TaskExecutor> connect() {
        return Optional.ofNullable(CONNECTOR.get()).map(Supplier::get);
    }
}
