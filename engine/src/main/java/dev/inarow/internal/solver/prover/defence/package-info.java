/** The depth-first search for a defence, on positions with at most 64 cells that matter. Not API. */
@NullMarked
package dev.inarow.internal.solver.prover.defence;

import org.jspecify.annotations.NullMarked;
