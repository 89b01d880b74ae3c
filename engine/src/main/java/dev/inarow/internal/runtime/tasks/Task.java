package dev.inarow.internal.runtime.tasks;

import dev.inarow.job.Monitor;
import java.io.Serializable;

/** Work for one thread of any process, with the help of a worker {@code T}. Its result must be serializable too. */
public interface Task<T, R> extends Serializable {
    WorkerFactory<T> factory();

    /** Once the monitor has cancelled, nobody reads what it returns or throws. */
    R run(T worker, Monitor monitor);
}
