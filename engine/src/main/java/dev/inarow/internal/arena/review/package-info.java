/** Finds the moves that turned a game. Not API. */
@NullMarked
package dev.inarow.internal.arena.review;

import org.jspecify.annotations.NullMarked;
