/**
 * Finds pairing strategies on boards of any size: by matching, from a periodic pattern, and by local search. Not API.
 */
@NullMarked
package dev.inarow.internal.solver.prover.pairing;

import org.jspecify.annotations.NullMarked;
