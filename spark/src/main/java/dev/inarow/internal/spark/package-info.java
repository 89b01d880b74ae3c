/** Runs the tasks of the other modules on Apache Spark, and stores their plies as Parquet. Not API. */
@NullMarked
package dev.inarow.internal.spark;

import org.jspecify.annotations.NullMarked;
