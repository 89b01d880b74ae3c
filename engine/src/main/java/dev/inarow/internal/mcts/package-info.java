/** Monte Carlo tree search. Not API. */
@NullMarked
package dev.inarow.internal.mcts;

import org.jspecify.annotations.NullMarked;
