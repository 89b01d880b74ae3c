/** Runs a job's tasks on this process's threads or on other machines, through one interface. Not API. */
@NullMarked
package dev.inarow.internal.runtime.tasks;

import org.jspecify.annotations.NullMarked;
