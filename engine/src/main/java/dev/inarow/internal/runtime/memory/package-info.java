/** Large arrays, and an index of whole keys. Not API. */
@NullMarked
package dev.inarow.internal.runtime.memory;

import org.jspecify.annotations.NullMarked;
