/** The search that guesses: principal-variation search over any {@code SearchPosition}. Not API. */
@NullMarked
package dev.inarow.internal.heuristic.pvs;

import org.jspecify.annotations.NullMarked;
