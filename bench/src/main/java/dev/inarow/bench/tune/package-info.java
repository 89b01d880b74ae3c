/** Trains the network that orders the gravity solver's moves, on its own games. */
@NullMarked
package dev.inarow.bench.tune;

import org.jspecify.annotations.NullMarked;
