/** The rules, and mutable make/undo boards that allocate nothing in a search. Not API. */
@NullMarked
package dev.inarow.internal.board;

import org.jspecify.annotations.NullMarked;
