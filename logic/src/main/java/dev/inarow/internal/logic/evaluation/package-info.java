/** Compiles formulas and evaluates them on make/undo boards, with a transposition table. {@code FormulaEvaluator} is the way in. */
@NullMarked
package dev.inarow.internal.logic.evaluation;

import org.jspecify.annotations.NullMarked;
