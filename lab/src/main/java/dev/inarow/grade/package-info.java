/** Grades any agent against perfect play: how often it errs, and how to beat it. Start with {@link dev.inarow.grade.Grader}. */
@NullMarked
package dev.inarow.grade;

import org.jspecify.annotations.NullMarked;
