/** The searches for a win on a board of any size: by threats alone, and by proof numbers. Not API. */
@NullMarked
package dev.inarow.internal.solver.prover.attack;

import org.jspecify.annotations.NullMarked;
