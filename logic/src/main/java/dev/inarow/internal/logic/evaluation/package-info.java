/** Compiles formulas and evaluates them on make/undo boards. Not API. */
@NullMarked
package dev.inarow.internal.logic.evaluation;

import org.jspecify.annotations.NullMarked;
