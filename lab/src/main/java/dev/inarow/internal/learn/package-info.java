/** The learning algorithms, a file each. {@code Student} is the place to start reading. */
@NullMarked
package dev.inarow.internal.learn;

import org.jspecify.annotations.NullMarked;
