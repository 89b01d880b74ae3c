/** Saved games and opening lists. Not API. */
@NullMarked
package dev.inarow.internal.record;

import org.jspecify.annotations.NullMarked;
