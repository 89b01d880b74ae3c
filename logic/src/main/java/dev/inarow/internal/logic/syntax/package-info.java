/** Statements of logic as text and as trees: reading, definitions, normal form and printing. Not API. */
@NullMarked
package dev.inarow.internal.logic.syntax;

import org.jspecify.annotations.NullMarked;
