/** Grades any agent, with the exact solver as the yardstick. */
@NullMarked
package dev.inarow.internal.grade;

import org.jspecify.annotations.NullMarked;
