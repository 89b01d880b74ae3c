package dev.inarow.internal.runtime.tasks;

import java.io.Serializable;
import java.util.function.Supplier;

/**
 * Says how to make a worker: what a thread needs for a task and is worth keeping for the next, such as a solver with its
 * table. The factory travels with each task, and the workers stay in their process. A task may be given any worker that
 * an equal factory made.
 */
public interface WorkerFactory<T> extends Serializable {
    /** Called once in a process. The supplier makes a worker for each thread, and may let them share a table. */
    Supplier<T> open();
}
