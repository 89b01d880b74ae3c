/** Learns from games, with one algorithm to a file. {@code Learner} is the place to start reading. */
@NullMarked
package dev.inarow.internal.learning.algorithm;

import org.jspecify.annotations.NullMarked;
