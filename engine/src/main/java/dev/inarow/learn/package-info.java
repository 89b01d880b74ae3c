/** The games as an environment for your own reinforcement learner. */
@NullMarked
package dev.inarow.learn;

import org.jspecify.annotations.NullMarked;
