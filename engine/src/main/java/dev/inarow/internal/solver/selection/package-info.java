/** Picks the search for a game. Not API. */
@NullMarked
package dev.inarow.internal.solver.selection;

import org.jspecify.annotations.NullMarked;
