/** The engine for Connect6: its threats, and how the two stones of a turn can block them. Not API. */
@NullMarked
package dev.inarow.internal.heuristic.connect6;

import org.jspecify.annotations.NullMarked;
