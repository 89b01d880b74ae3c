/**
 * Evaluates statements of predicate logic about a game. A {@link dev.inarow.logic.ModelChecker} takes a
 * {@link dev.inarow.logic.Statement}, and gives a {@link dev.inarow.logic.LogicAnswer}.
 */
@NullMarked
package dev.inarow.logic;

import org.jspecify.annotations.NullMarked;
