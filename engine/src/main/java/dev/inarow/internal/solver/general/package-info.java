/** The search that works for every game. Not API. */
@NullMarked
package dev.inarow.internal.solver.general;

import org.jspecify.annotations.NullMarked;
