/** Monte Carlo tree search. Not API. */
@NullMarked
package dev.inarow.internal.heuristic.mcts;

import org.jspecify.annotations.NullMarked;
