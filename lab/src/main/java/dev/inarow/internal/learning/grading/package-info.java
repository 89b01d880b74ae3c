/** Grades any agent, with the exact solver as the yardstick. */
@NullMarked
package dev.inarow.internal.learning.grading;

import org.jspecify.annotations.NullMarked;
