/** Searches for a defence, depth first on bit masks, in positions with at most 64 live cells. Not API. */
@NullMarked
package dev.inarow.internal.solver.prover.defence;

import org.jspecify.annotations.NullMarked;
