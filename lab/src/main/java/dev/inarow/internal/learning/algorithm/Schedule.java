package dev.inarow.internal.learning.algorithm;

import dev.inarow.input.InputException;
import dev.inarow.internal.text.Wording;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A linear schedule: a setting's value goes from {@code first} to {@code last} over a run. */
public record Schedule(double first, double last) {
    private static final String NUMBER = "([0-9]{1,6}(?:\\.[0-9]{1,12})?(?:e-[0-9]{1,2})?|\\.[0-9]{1,12})";
    private static final Pattern TEXT = Pattern.compile(NUMBER + "(?:\\.\\." + NUMBER + ")?");

    public static Schedule of(double value) {
        return new Schedule(value, value);
    }

    /** Reads {@code 0.1} or {@code 1..0.05}. A refusal's message is the end of a sentence. */
    public static Schedule read(String text) {
        Matcher parts = TEXT.matcher(text.strip().toLowerCase(Locale.ROOT));
        if (!parts.matches()) {
            throw new InputException(
                    Wording.quote(text) + " is neither a number such as 0.1 nor a schedule such as 1..0.05");
        }
        return new Schedule(
                Double.parseDouble(parts.group(1)), Double.parseDouble(parts.group(parts.group(2) == null ? 1 : 2)));
    }

    public float at(double progress) {
        return (float) (first + (last - first) * Math.min(1, progress));
    }

    @Override
    public String toString() {
        return first == last ? String.valueOf(first) : first + ".." + last;
    }
}
