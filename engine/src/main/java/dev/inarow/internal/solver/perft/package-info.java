/** Counts move sequences, to compare one referee with another. Not API. */
@NullMarked
package dev.inarow.internal.solver.perft;

import org.jspecify.annotations.NullMarked;
