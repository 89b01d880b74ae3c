/**
 * Sees a position of a monotone game as the lines that each side may still fill, with their zones and potential. Not
 * API.
 */
@NullMarked
package dev.inarow.internal.solver.prover.lines;

import org.jspecify.annotations.NullMarked;
