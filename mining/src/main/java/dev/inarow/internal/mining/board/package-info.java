/** Recognises a table whose rows are boards of a game, and checks them against its rules. Not API. */
@NullMarked
package dev.inarow.internal.mining.board;

import org.jspecify.annotations.NullMarked;
