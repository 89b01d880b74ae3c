/** What a job needs of a cluster, which another module provides. Not API. */
@NullMarked
package dev.inarow.internal.cluster;

import org.jspecify.annotations.NullMarked;
