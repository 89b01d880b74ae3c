package dev.inarow.internal.learning.algorithm;

import dev.inarow.input.InputException;
import dev.inarow.internal.text.Wording;
import java.util.Arrays;
import java.util.List;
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

    public static Setting named(String name) {
        List<String> words = Arrays.stream(values()).map(Setting::word).toList();
        int place = words.indexOf(name.strip().toLowerCase(Locale.ROOT));
        if (place < 0) {
            throw new InputException(
                    "There is no setting " + Wording.quote(name) + ". Choose " + Wording.either(words) + ".");
        }
        return values()[place];
    }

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
