/** Keeps a running job within its budget, and runs it on several threads. Not API. */
@NullMarked
package dev.inarow.internal.runtime.budget;

import org.jspecify.annotations.NullMarked;
