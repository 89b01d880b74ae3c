/**
 * Plays agents against each other, and says how sure the result is. A {@code Tournament} schedules the games, an {@code
 * Arbiter} runs each, and {@code Standings} counts them for the Elo interval and the SPRT. It is not API.
 */
@NullMarked
package dev.inarow.internal.arena.match;

import org.jspecify.annotations.NullMarked;
