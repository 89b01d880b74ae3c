package dev.inarow.internal.mining.table;

import static dev.inarow.internal.text.Wording.quote;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A column of categories. Each row holds a code: the place of its value among {@link #values}, or {@link #MISSING}. */
public final class Column {
    public static final int MISSING = -1;

    private static final Set<String> NO_VALUE = Set.of("", "?", "#N/A");

    private final Heading heading;
    private final String name;
    private final List<String> values;
    private final int[] codes;

    Column(Heading heading, String name, List<String> values, int[] codes) {
        this.heading = heading;
        this.name = name;
        this.values = values;
        this.codes = codes;
    }

    static Column read(Heading heading, List<Line> rows, Warnings warnings) {
        Map<String, Integer> seen = new LinkedHashMap<>();
        int[] codes = new int[rows.size()];
        for (int row = 0; row < codes.length; row++) {
            codes[row] = seen.computeIfAbsent(rows.get(row).field(heading.index()), unused -> seen.size());
        }
        Map<String, String> spellings = new HashMap<>();
        Column column = new Column(heading, heading.name(), List.copyOf(seen.keySet()), codes)
                .respelled(heading.name(), value -> spelling(value, spellings));
        if (column.values.size()
                < seen.keySet().stream().filter(Column::isValue).count()) {
            warnings.add("In column " + quote(heading.name()) + ", values that differ only in case count as one.");
        }
        return column;
    }

    static boolean isValue(String field) {
        return !NO_VALUE.contains(field);
    }

    /** The first spelling stands for all, except that spreadsheets put true and false in capitals unasked. */
    private static String spelling(String value, Map<String, String> spellings) {
        String lower = value.toLowerCase(Locale.ROOT);
        return lower.equals("true") || lower.equals("false")
                ? lower
                : spellings.computeIfAbsent(lower, unused -> value);
    }

    /** Renames the column and its values, which may merge. A missing value is the empty string, in and out. */
    public Column respelled(String newName, UnaryOperator<String> spelling) {
        List<String> spelled = IntStream.range(MISSING, values.size())
                .mapToObj(code -> code != MISSING && isValue(values.get(code)) ? values.get(code) : "")
                .map(spelling)
                .toList();
        String[] sorted = Arrays.stream(codes)
                .distinct()
                .mapToObj(code -> spelled.get(code - MISSING))
                .filter(value -> !value.isEmpty())
                .distinct()
                .sorted()
                .toArray(String[]::new);
        int[] recoded = spelled.stream()
                .mapToInt(value -> Math.max(MISSING, Arrays.binarySearch(sorted, value)))
                .toArray();
        int[] newCodes =
                Arrays.stream(codes).map(code -> recoded[code - MISSING]).toArray();
        return new Column(heading, newName, List.of(sorted), newCodes);
    }

    /** Keeps only these rows. */
    public Column only(int[] rows) {
        return new Column(
                heading, name, values, Arrays.stream(rows).map(this::code).toArray());
    }

    public Heading heading() {
        return heading;
    }

    public String name() {
        return name;
    }

    public List<String> values() {
        return values;
    }

    public int rows() {
        return codes.length;
    }

    public int code(int row) {
        return codes[row];
    }

    /** Returns "?" where the value is missing. */
    public String value(int row) {
        return codes[row] == MISSING ? "?" : values.get(codes[row]);
    }

    /** Counts the rows of each value. */
    public int[] counts() {
        int[] counts = new int[values.size()];
        for (int code : codes) {
            if (code != MISSING) {
                counts[code]++;
            }
        }
        return counts;
    }
}
