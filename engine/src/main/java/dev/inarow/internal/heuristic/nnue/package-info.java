/** What the engines' efficiently updatable neural networks (NNUE) share: their layers, weights and files. Not API. */
@NullMarked
package dev.inarow.internal.heuristic.nnue;

import org.jspecify.annotations.NullMarked;
