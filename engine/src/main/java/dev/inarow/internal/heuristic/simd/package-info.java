/** The inner loops of the engines' networks, each in plain Java and for the processor's vector instructions. Not API. */
@NullMarked
package dev.inarow.internal.heuristic.simd;

import org.jspecify.annotations.NullMarked;
