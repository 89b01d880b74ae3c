/** Finds the mistakes of a game, and ranks the moves of a position: by proof where it can, and else by estimate. */
@NullMarked
package dev.inarow.review;

import org.jspecify.annotations.NullMarked;
