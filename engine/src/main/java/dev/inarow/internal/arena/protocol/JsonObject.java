package dev.inarow.internal.arena.protocol;

import dev.inarow.input.InputException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The fields of one line of the JSON protocol. A field that is null counts as absent. Whatever is not as asked for gets
 * an {@link InputException}.
 */
public final class JsonObject {
    private final Map<?, ?> fields;

    private JsonObject(Map<?, ?> fields) {
        this.fields = fields;
    }

    public static JsonObject parse(String line) {
        if (JsonSyntax.parse(line) instanceof Map<?, ?> fields) {
            return new JsonObject(fields);
        }
        throw new InputException("The line is not a JSON object.");
    }

    /** Returns a {@link String}, a {@link Double}, a {@link Boolean}, a {@link List} or a {@link Map}. */
    Optional<Object> any(String name) {
        return Optional.<Object>ofNullable(fields.get(name)).filter(value -> !value.equals(JsonSyntax.NULL));
    }

    public Optional<String> text(String name) {
        return any(name).map(value -> as(String.class, value, "'" + name + "' must be a string."));
    }

    public Optional<Double> number(String name) {
        return any(name).map(value -> as(Double.class, value, "'" + name + "' must be a number."));
    }

    public Optional<List<String>> texts(String name) {
        String mistake = "'" + name + "' must be a list of strings.";
        return any(name).map(value -> {
            List<?> items = as(List.class, value, mistake);
            return items.stream().map(item -> as(String.class, item, mistake)).toList();
        });
    }

    static <T> T as(Class<T> type, Object value, String mistake) {
        if (!type.isInstance(value)) {
            throw new InputException(mistake);
        }
        return type.cast(value);
    }
}
