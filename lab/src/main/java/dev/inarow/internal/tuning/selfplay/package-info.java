/** Has an engine play itself, to make examples for its network and to compare two networks. Not API. */
@NullMarked
package dev.inarow.internal.tuning.selfplay;

import org.jspecify.annotations.NullMarked;
