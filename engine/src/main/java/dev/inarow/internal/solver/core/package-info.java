/**
 * Drives every exact search: the scale of scores, the transposition table, the threads and the choice of probes. Not
 * API.
 */
@NullMarked
package dev.inarow.internal.solver.core;

import org.jspecify.annotations.NullMarked;
