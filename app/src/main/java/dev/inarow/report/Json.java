package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.game.Cell;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The kinds of JSON value that several reports write. */
final class Json {
    static final List<String> RESULTS = List.of("x", "o", "draw");

    private Json() {}

    /** Writes an object with a number, a string or null for each result. */
    static <T> void writeByResult(JsonGenerator json, String field, List<T> parts, Function<T, @Nullable Object> value)
            throws IOException {
        json.writeObjectFieldStart(field);
        for (int result = 0; result < RESULTS.size(); result++) {
            json.writeObjectField(RESULTS.get(result), value.apply(parts.get(result)));
        }
        json.writeEndObject();
    }

    static void writeCells(JsonGenerator json, List<Cell> cells) throws IOException {
        json.writeStartArray();
        for (Cell cell : cells) {
            json.writeString(cell.toString());
        }
        json.writeEndArray();
    }

    static void writeNumberOrNull(JsonGenerator json, String field, OptionalInt number) throws IOException {
        if (number.isPresent()) {
            json.writeNumberField(field, number.getAsInt());
        } else {
            json.writeNullField(field);
        }
    }

    /** To the microsecond, and never with an exponent. */
    static void writeSeconds(JsonGenerator json, Duration time) throws IOException {
        writeSeconds(json, "seconds", time);
    }

    static void writeSeconds(JsonGenerator json, String field, Duration time) throws IOException {
        json.writeNumberField(field, BigDecimal.valueOf(time.toNanos() / 1000, 6));
    }

    /** JSON has no infinity, so that becomes null. */
    static @Nullable BigDecimal rounded(double number, int decimals) {
        return Double.isFinite(number) ? BigDecimal.valueOf(number).setScale(decimals, RoundingMode.HALF_EVEN) : null;
    }

    /** NaN stands for none. */
    static void writeShareOrNull(JsonGenerator json, String field, double share) throws IOException {
        json.writeObjectField(field, Double.isNaN(share) ? null : share);
    }

    /** Every estimate has its interval beside it, under its own name. */
    static void writeInterval(JsonGenerator json, String field, @Nullable Number low, @Nullable Number high)
            throws IOException {
        json.writeArrayFieldStart(field + "Interval");
        json.writeObject(low);
        json.writeObject(high);
        json.writeEndArray();
    }
}
