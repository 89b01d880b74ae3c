/** Allocates large arrays with a clear error when they do not fit, and indexes whole keys. Not API. */
@NullMarked
package dev.inarow.internal.runtime.memory;

import org.jspecify.annotations.NullMarked;
