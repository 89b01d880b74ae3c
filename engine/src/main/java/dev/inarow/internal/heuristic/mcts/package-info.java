/** Monte Carlo tree search (UCT, and MCTS-Solver), which plays any game from its rules alone. Not API. */
@NullMarked
package dev.inarow.internal.heuristic.mcts;

import org.jspecify.annotations.NullMarked;
