/** Puts the searches for plain m,n,k games and cubes together. Not API. */
@NullMarked
package dev.inarow.internal.solver.prover;

import org.jspecify.annotations.NullMarked;
