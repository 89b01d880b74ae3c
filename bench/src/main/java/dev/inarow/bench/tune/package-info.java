/** Trains the engines' networks on the engines' own games. */
@NullMarked
package dev.inarow.bench.tune;

import org.jspecify.annotations.NullMarked;
