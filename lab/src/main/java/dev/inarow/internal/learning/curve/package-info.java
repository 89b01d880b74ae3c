/** Writes learning curves as a page and as CSV.  */
@NullMarked
package dev.inarow.internal.learning.curve;

import org.jspecify.annotations.NullMarked;
