/** Estimates the best move by principal variation search, in any game that has a {@code SearchPosition}. Not API. */
@NullMarked
package dev.inarow.internal.heuristic.pvs;

import org.jspecify.annotations.NullMarked;
