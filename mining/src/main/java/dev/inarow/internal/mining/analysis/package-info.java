/** Chooses a table's class and inputs, tests a learner by cross-validation, and describes the classes. Not API. */
@NullMarked
package dev.inarow.internal.mining.analysis;

import org.jspecify.annotations.NullMarked;
