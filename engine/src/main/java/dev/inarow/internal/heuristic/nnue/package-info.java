/** Evaluates positions and orders moves for the engines, with small efficiently updatable networks (NNUE). Not API. */
@NullMarked
package dev.inarow.internal.heuristic.nnue;

import org.jspecify.annotations.NullMarked;
