/** Counts all positions of a game, and writes them as labelled data sets. */
@NullMarked
package dev.inarow.census;

import org.jspecify.annotations.NullMarked;
