/** Hands tasks to threads or to other machines, by one interface. Not API. */
@NullMarked
package dev.inarow.internal.runtime.tasks;

import org.jspecify.annotations.NullMarked;
