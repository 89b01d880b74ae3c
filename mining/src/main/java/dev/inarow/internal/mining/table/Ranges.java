package dev.inarow.internal.mining.table;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Equal-frequency binning: cuts a column of numbers into ranges that hold about as many rows each. */
public final class Ranges {
    /** A column with no more numbers than this needs no ranges to be read. */
    public static final int MAX_UNCUT_VALUES = 12;

    private static final int RANGES = 5;

    private Ranges() {}

    /** Returns categories such as "[1..3]" and "(3..8]". There are fewer than five where many rows share a number. */
    public static Column cut(Column numbers) {
        int[] sorted = IntStream.range(0, numbers.rows())
                .map(numbers::code)
                .filter(code -> code != Column.MISSING)
                .sorted()
                .toArray();
        int[] lastCodes = IntStream.rangeClosed(1, RANGES)
                .map(range -> sorted[(int) (((long) sorted.length * range - 1) / RANGES)])
                .distinct()
                .toArray();
        List<String> values = numbers.values();
        List<String> names = new ArrayList<>();
        String start = "[" + values.get(0);
        for (int last : lastCodes) {
            names.add(start + ".." + values.get(last) + "]");
            start = "(" + values.get(last);
        }
        return numbers.merged(names, lastCodes);
    }
}
