/** Reads and writes saved games. Start at {@link dev.inarow.record.RecordReader} and {@link dev.inarow.record.RecordFormat}. */
@NullMarked
package dev.inarow.record;

import org.jspecify.annotations.NullMarked;
