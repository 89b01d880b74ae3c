/**
 * Decides who wins m,n,k games and cubes with no options, by combining searches for a win with searches for a defence.
 * Not API.
 */
@NullMarked
package dev.inarow.internal.solver.prover;

import org.jspecify.annotations.NullMarked;
