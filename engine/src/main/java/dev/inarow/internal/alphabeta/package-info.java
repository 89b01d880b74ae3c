/** The search that guesses: principal-variation search over any {@code Field}. Not API. */
@NullMarked
package dev.inarow.internal.alphabeta;

import org.jspecify.annotations.NullMarked;
