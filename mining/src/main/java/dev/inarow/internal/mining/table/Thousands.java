package dev.inarow.internal.mining.table;

import java.util.List;
import java.util.regex.Pattern;

/** Takes the separators out of numbers such as 1,234.5, 1.234,5 and 1 234. */
final class Thousands {
    private static final Pattern BY_SPACES = Pattern.compile("[-+]?[1-9]\\d{0,2}([\\h']\\d{3}){1,9}([.,]\\d*)?");
    private static final Pattern BY_COMMAS = Pattern.compile("[-+]?[1-9]\\d{0,2}(,\\d{3}){1,9}(\\.\\d*)?");
    private static final Pattern BY_POINTS = Pattern.compile("[-+]?[1-9]\\d{0,2}(\\.\\d{3}){1,9}(,\\d*)?");

    private Thousands() {}

    static Column without(Column column) {
        String mark = groups(column, ",", BY_COMMAS) ? "," : groups(column, ".", BY_POINTS) ? "." : "";
        return column.respelled(
                column.name(),
                value -> BY_SPACES.matcher(value).matches() ? value.replaceAll("[\\h']", "") : value.replace(mark, ""));
    }

    /** Alone, 1,234 may be a decimal. It is not if three digits always follow the mark, and some number does without it or has more. */
    private static boolean groups(Column column, String mark, Pattern grouped) {
        List<String> marked =
                column.values().stream().filter(value -> value.contains(mark)).toList();
        return !marked.isEmpty()
                && marked.stream().allMatch(grouped.asMatchPredicate())
                && column.values().stream().anyMatch(value -> value.contains(mark) != Ranges.isNumber(value));
    }
}
