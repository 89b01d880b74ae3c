/** Fits an engine's network to games of self-play, by gradient descent. Not API. */
@NullMarked
package dev.inarow.internal.tuning.fitting;

import org.jspecify.annotations.NullMarked;
