package dev.inarow.internal.learning.training;

import java.time.Duration;
import java.util.OptionalLong;

/**
 * A point of a learning curve. The grades are estimates, of the model without search.
 *
 * @param time spent on learning, without grading and saving
 * @param mistakeRate NaN if no position was graded
 * @param positions how many the mistake rate rests on; a checkpoint does not store this
 * @param score against a random player, from 0 to 1; NaN if there was no time for enough games
 * @param coverage the share of the positions met since the last point that were in the table; NaN for a network
 */
public record Measurement(
        long games, Duration time, double mistakeRate, OptionalLong positions, double score, double coverage) {}
