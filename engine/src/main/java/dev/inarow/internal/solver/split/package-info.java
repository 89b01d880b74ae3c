/** Splits the top of a game tree into parts that are solved apart, and keeps them. Not API. */
@NullMarked
package dev.inarow.internal.solver.split;

import org.jspecify.annotations.NullMarked;
