package dev.inarow.internal.runtime.tasks;

import java.io.Serializable;
import java.util.function.Supplier;

/** How to make a tool that is worth keeping between tasks, such as a solver with its table. Equal kits make like tools. */
public interface WorkerFactory<T> extends Serializable {
    /** Called once in a process. The supplier makes a tool for each thread, and may let them share things. */
    Supplier<T> open();
}
