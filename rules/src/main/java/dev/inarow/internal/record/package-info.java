/** Reads what other programs send besides records: points counted from the top left, and opening lists. Not API. */
@NullMarked
package dev.inarow.internal.record;

import org.jspecify.annotations.NullMarked;
