/** Declares what a job needs of a cluster, which the spark module provides. Not API. */
@NullMarked
package dev.inarow.internal.cluster;

import org.jspecify.annotations.NullMarked;
