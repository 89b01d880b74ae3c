/** The small networks with which the engines judge positions. Not API. */
@NullMarked
package dev.inarow.internal.heuristic.nnue;

import org.jspecify.annotations.NullMarked;
