/**
 * Reads statements of logic into trees, and prints them. {@code StatementReader} cuts a text into statements, parses each
 * and writes out its {@code Ellipses}; {@code Expansion} writes out the definitions when a statement is asked.
 */
@NullMarked
package dev.inarow.internal.logic.syntax;

import org.jspecify.annotations.NullMarked;
