/** Not API. Plays agents against each other, and says how sure the result is. */
@NullMarked
package dev.inarow.internal.match;

import org.jspecify.annotations.NullMarked;
