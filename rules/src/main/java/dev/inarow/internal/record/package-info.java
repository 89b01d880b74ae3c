/** Not API. Saved games and opening lists. */
@NullMarked
package dev.inarow.internal.record;

import org.jspecify.annotations.NullMarked;
