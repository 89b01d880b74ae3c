/** Runs the API's census and data sets on a cluster, which the API itself does not show. Not API. */
@NullMarked
package dev.inarow.internal.distributed;

import org.jspecify.annotations.NullMarked;
