/** Plays agents against each other, and says how sure the result is. Not API. */
@NullMarked
package dev.inarow.internal.arena.match;

import org.jspecify.annotations.NullMarked;
