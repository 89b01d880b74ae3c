/** Learns a table's class from its other columns, by C4.5, CART, a random forest or resemblance. Not API. */
@NullMarked
package dev.inarow.internal.mining.learner;

import org.jspecify.annotations.NullMarked;
