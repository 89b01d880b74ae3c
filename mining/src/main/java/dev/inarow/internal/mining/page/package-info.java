/** Writes what was mined as one page of HTML. Not API. */
@NullMarked
package dev.inarow.internal.mining.page;

import org.jspecify.annotations.NullMarked;
