/** Runs a learner to its budget, with checkpoints and a learning curve. */
@NullMarked
package dev.inarow.internal.train;

import org.jspecify.annotations.NullMarked;
