/** Grades any agent, with the exact solver as the grader. */
@NullMarked
package dev.inarow.internal.learning.grading;

import org.jspecify.annotations.NullMarked;
