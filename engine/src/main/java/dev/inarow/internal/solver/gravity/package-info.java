/** Solves Connect Four, and its rules on other boards, by alpha-beta on bitboards. Not API. */
@NullMarked
package dev.inarow.internal.solver.gravity;

import org.jspecify.annotations.NullMarked;
