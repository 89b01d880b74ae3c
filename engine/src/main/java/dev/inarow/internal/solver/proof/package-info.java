/** Writes proofs, and plays from them. docs/proofs.md has the format. Not API. */
@NullMarked
package dev.inarow.internal.solver.proof;

import org.jspecify.annotations.NullMarked;
