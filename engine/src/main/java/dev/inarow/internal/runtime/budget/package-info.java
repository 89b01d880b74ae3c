/** Holds a running job to its time and its nodes, and reports its progress. Not API. */
@NullMarked
package dev.inarow.internal.runtime.budget;

import org.jspecify.annotations.NullMarked;
