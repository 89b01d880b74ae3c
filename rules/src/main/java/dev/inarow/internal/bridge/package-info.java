/** Not API. Takes positions into the inner layer, and back. */
@NullMarked
package dev.inarow.internal.bridge;

import org.jspecify.annotations.NullMarked;
