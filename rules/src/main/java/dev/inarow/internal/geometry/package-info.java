/** Cells, lines and symmetries, with no notion of a turn or a winner. Not API. */
@NullMarked
package dev.inarow.internal.geometry;

import org.jspecify.annotations.NullMarked;
