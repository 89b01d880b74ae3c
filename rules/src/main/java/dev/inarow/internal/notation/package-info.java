/** Readers of game specs, moves and board diagrams. Not API. */
@NullMarked
package dev.inarow.internal.notation;

import org.jspecify.annotations.NullMarked;
