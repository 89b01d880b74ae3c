package dev.inarow.internal.mining.table;

import java.util.ArrayList;
import java.util.Arrays;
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
        int[] rowsUpTo = numbers.counts();
        for (int code = 1; code < rowsUpTo.length; code++) {
            rowsUpTo[code] += rowsUpTo[code - 1];
        }
        long rows = rowsUpTo[rowsUpTo.length - 1];
        int[] lastCodes = IntStream.rangeClosed(1, RANGES)
                .map(range -> placeAmong(rowsUpTo, (int) ((rows * range - 1) / RANGES) + 1))
                .distinct()
                .toArray();
        List<String> values = numbers.values();
        List<String> names = new ArrayList<>();
        String start = "[" + values.get(0);
        for (int last : lastCodes) {
            names.add(start + ".." + values.get(last) + "]");
            start = "(" + values.get(last);
        }
        return numbers.merged(names, code -> placeAmong(lastCodes, code));
    }

    /** Returns the first place whose number is at least this one. */
    private static int placeAmong(int[] ascending, int number) {
        int found = Arrays.binarySearch(ascending, number);
        return found >= 0 ? found : -found - 1;
    }
}
