/** A cluster on Apache Spark. It only distributes what the other modules do. Not API. */
@NullMarked
package dev.inarow.internal.spark;

import org.jspecify.annotations.NullMarked;
