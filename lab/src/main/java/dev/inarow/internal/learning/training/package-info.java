/** Runs a learner to its budget, with checkpoints and a learning curve. */
@NullMarked
package dev.inarow.internal.learning.training;

import org.jspecify.annotations.NullMarked;
