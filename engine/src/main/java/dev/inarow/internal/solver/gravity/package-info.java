/** The bitboard search for gravity games with no other option. Not API. */
@NullMarked
package dev.inarow.internal.solver.gravity;

import org.jspecify.annotations.NullMarked;
