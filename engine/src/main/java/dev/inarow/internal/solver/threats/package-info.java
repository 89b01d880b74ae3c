/** Solves puzzles exactly: finds the wins in which every move makes a threat (VCF and VCT), and the shortest. Not API. */
@NullMarked
package dev.inarow.internal.solver.threats;

import org.jspecify.annotations.NullMarked;
