package dev.inarow.internal.mining.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Gathers a column's fields row by row, and keeps each distinct one once. */
final class ColumnBuilder {
    private final Map<String, Integer> codeByValue = new HashMap<>();
    private final List<String> values = new ArrayList<>();
    private final IntStream.Builder codes = IntStream.builder();

    /** Returns true if the value is new. */
    boolean add(String value) {
        Integer code = codeByValue.get(value);
        if (code != null) {
            codes.add(code);
            return false;
        }
        codeByValue.put(value, values.size());
        codes.add(values.size());
        return values.add(value);
    }

    void addMissing() {
        codes.add(Column.MISSING);
    }

    /** Lists the values in the order in which they came, which is that of their codes in {@link #build}. */
    List<String> values() {
        return values;
    }

    Column build(Heading heading) {
        return Column.ofCategories(heading, values, codes.build().toArray());
    }
}
