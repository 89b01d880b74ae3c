/**
 * Reads and writes saved games. Start at {@link dev.inarow.record.RecordReader} and {@link dev.inarow.record.RecordFormat}.
 *
 * <p>Inside, each format has a reader that only decodes its file into a tree of {@link dev.inarow.record.MoveNode}s. The
 * rules are applied in one place for all of them, when a node is asked for its position.
 */
@NullMarked
package dev.inarow.record;

import org.jspecify.annotations.NullMarked;
