/** Solves any game, by alpha-beta on the referee's own board. Not API. */
@NullMarked
package dev.inarow.internal.solver.general;

import org.jspecify.annotations.NullMarked;
