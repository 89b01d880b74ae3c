/**
 * Sees a board as the patterns, such as open threes and fours, that a stone on each empty cell would make. The engines
 * for Gomoku and Connect6 are built on this. Not API.
 */
@NullMarked
package dev.inarow.internal.heuristic.pattern;

import org.jspecify.annotations.NullMarked;
