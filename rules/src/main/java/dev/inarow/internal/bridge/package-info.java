/** Takes positions into the inner layer, and back. Not API. */
@NullMarked
package dev.inarow.internal.bridge;

import org.jspecify.annotations.NullMarked;
