/** Plays uniformly random games, as fast as each kind of board allows. Not API. */
@NullMarked
package dev.inarow.internal.heuristic.playout;

import org.jspecify.annotations.NullMarked;
