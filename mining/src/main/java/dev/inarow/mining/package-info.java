/** Mines a table: learns its class from its other columns, tests how well, and describes the classes. See {@link Miner}. */
@NullMarked
package dev.inarow.mining;

import org.jspecify.annotations.NullMarked;
