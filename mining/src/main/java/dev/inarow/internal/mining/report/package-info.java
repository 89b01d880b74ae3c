/** Writes what was mined as text, and as one page of HTML. Not API. */
@NullMarked
package dev.inarow.internal.mining.report;

import org.jspecify.annotations.NullMarked;
