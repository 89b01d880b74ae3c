/** Reads a table of categories and numbers from delimited text, ARFF or xlsx, however it was saved. Not API. */
@NullMarked
package dev.inarow.internal.mining.table;

import org.jspecify.annotations.NullMarked;
