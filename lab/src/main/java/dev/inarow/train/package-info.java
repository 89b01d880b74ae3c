/** Trains models by reinforcement learning, and loads them as agents. Start with {@link dev.inarow.train.Trainer}. */
@NullMarked
package dev.inarow.train;

import org.jspecify.annotations.NullMarked;
