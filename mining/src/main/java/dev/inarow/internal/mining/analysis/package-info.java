/** Learns to tell a table's class from its other columns, and measures how well. Not API. */
@NullMarked
package dev.inarow.internal.mining.analysis;

import org.jspecify.annotations.NullMarked;
