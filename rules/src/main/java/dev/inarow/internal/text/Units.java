package dev.inarow.internal.text;

import dev.inarow.input.InputException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads numbers with a unit, such as {@code 30s} and {@code 64m}. A refusal's message is the end of a sentence. */
public final class Units {
    private static final Pattern QUANTITY = Pattern.compile("([0-9]{1,19}(?:\\.[0-9]{0,9})?|\\.[0-9]{1,9}) ?([a-z]*)");
    private static final long SECOND = 1_000_000_000;
    private static final long MINUTE = 60 * SECOND;
    private static final Map<String, Long> NANOS =
            Map.of("ms", SECOND / 1000, "", SECOND, "s", SECOND, "m", MINUTE, "min", MINUTE, "h", 60 * MINUTE);
    private static final Map<String, Long> BYTES =
            Map.of("", 1L, "k", 1L << 10, "kb", 1L << 10, "m", 1L << 20, "mb", 1L << 20, "g", 1L << 30, "gb", 1L << 30);
    private static final Map<String, Long> ONES = Map.of("", 1L, "k", 1000L, "m", 1_000_000L, "g", 1_000_000_000L);

    private Units() {}

    /** A bare number is seconds. */
    public static Duration time(String text) {
        return Duration.ofNanos(read(text, NANOS, "a time such as 500ms, 30s, 5m or 2h"));
    }

    public static long bytes(String text) {
        return read(text, BYTES, "a size such as 64m or 2g");
    }

    public static long count(String text) {
        return read(text, ONES, "a number such as 50000 or 2m");
    }

    private static long read(String text, Map<String, Long> units, String wanted) {
        Matcher quantity = QUANTITY.matcher(text.strip().toLowerCase(Locale.ROOT));
        Long unit = quantity.matches() ? units.get(quantity.group(2)) : null;
        if (unit == null) {
            throw new InputException(Wording.quote(text) + " is not " + wanted);
        }
        BigDecimal amount = new BigDecimal(quantity.group(1)).multiply(BigDecimal.valueOf(unit));
        return amount.min(BigDecimal.valueOf(Long.MAX_VALUE)).longValue();
    }
}
