/** Builds an opening book, and holds its table of exact scores. Not API. */
@NullMarked
package dev.inarow.internal.solver.book;

import org.jspecify.annotations.NullMarked;
