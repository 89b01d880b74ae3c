/** Writes learning curves as a page and as CSV. Not API. */
@NullMarked
package dev.inarow.internal.learning.curve;

import org.jspecify.annotations.NullMarked;
