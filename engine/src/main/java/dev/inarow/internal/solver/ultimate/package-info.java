/** Solves Ultimate on three by three, by proof numbers on bitboards. Not API. */
@NullMarked
package dev.inarow.internal.solver.ultimate;

import org.jspecify.annotations.NullMarked;
