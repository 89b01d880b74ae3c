/** Searches for a win on a board of any size: by threats (VCF and VCT), and by proof numbers (df-pn). Not API. */
@NullMarked
package dev.inarow.internal.solver.prover.attack;

import org.jspecify.annotations.NullMarked;
