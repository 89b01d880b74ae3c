/** Finds forced moves, orders moves and evaluates roughly, for any game on the referee's own board. Not API. */
@NullMarked
package dev.inarow.internal.heuristic.tactics;

import org.jspecify.annotations.NullMarked;
