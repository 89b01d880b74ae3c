/** Positions of monotone games seen as the lines that each side may still fill. Not API. */
@NullMarked
package dev.inarow.internal.solver.prover.lines;

import org.jspecify.annotations.NullMarked;
