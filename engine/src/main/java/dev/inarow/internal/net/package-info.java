/** The small networks with which the engines judge positions. Not API. */
@NullMarked
package dev.inarow.internal.net;

import org.jspecify.annotations.NullMarked;
