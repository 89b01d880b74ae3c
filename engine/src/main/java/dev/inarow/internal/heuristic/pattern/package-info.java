/** The engines for Gomoku and Connect6, which see a board as the shapes that each empty cell would make. Not API. */
@NullMarked
package dev.inarow.internal.heuristic.pattern;

import org.jspecify.annotations.NullMarked;
