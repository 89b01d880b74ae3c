package dev.inarow.internal.learning.training;

import java.time.Duration;

/**
 * A point of a learning curve. The grades are estimates, of the model without search.
 *
 * @param time spent on learning, without grading and saving
 * @param mistakeRate NaN if the solver could judge no position
 * @param score against a random player, from 0 to 1
 * @param coverage the share of the positions met since the last point that were in the table; NaN for a network
 */
public record CurvePoint(long games, Duration time, double mistakeRate, double score, double coverage) {}
