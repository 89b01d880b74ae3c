package dev.inarow.internal.learning.algorithm;

import dev.inarow.input.InputException;
import java.util.Locale;

/** The settings that may follow a {@link Schedule}. */
public enum Setting {
    ALPHA,
    GAMMA,
    LAMBDA,
    EPSILON,
    TEMPERATURE,
    /** The share of games that have an exploring start. */
    STARTS;

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Schedule read(String text) {
        Schedule schedule;
        try {
            schedule = Schedule.read(text);
        } catch (InputException mistake) {
            throw new InputException("In --" + word() + ", " + mistake.getMessage() + ".", mistake);
        }
        if (this != TEMPERATURE && Math.max(schedule.first(), schedule.last()) > 1) {
            throw new InputException("--" + word() + " must be from 0 to 1, not " + schedule + ".");
        }
        return schedule;
    }
}
