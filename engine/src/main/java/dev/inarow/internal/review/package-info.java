/** Not API. Finds the moves that turned a game. */
@NullMarked
package dev.inarow.internal.review;

import org.jspecify.annotations.NullMarked;
