/** Reads a table of categories, however it was saved. Not API. */
@NullMarked
package dev.inarow.internal.mining.table;

import org.jspecify.annotations.NullMarked;
