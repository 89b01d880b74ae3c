package dev.inarow.internal.mining.table;

import static dev.inarow.internal.text.Wording.quote;

import dev.inarow.input.InputException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Makes categories of numbers: ranges that hold about as many rows each. The class has no say, so nothing leaks. */
public final class Ranges {
    private static final int RANGES = 5;
    /** Unless the file says otherwise, this few different numbers are codes for categories. */
    private static final int MAX_CODES = 12;

    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d{1,30}([.,]\\d*)?|[.,]\\d+)([eE][-+]?\\d{1,2})?");
    private static final Pattern NO_NUMBER = Pattern.compile("(?i)n/?a|nan|null|-|#.*[!?#]");

    private Ranges() {}

    static boolean isNumber(String field) {
        return NUMBER.matcher(field).matches();
    }

    /** Returns the column itself unless it holds measurements. */
    public static Column cut(Column written, List<Integer> lines, Warnings warnings) {
        Column column = Thousands.without(written);
        if (!holdsMeasurements(column, lines, warnings)) {
            return written;
        }
        double[] numbers = IntStream.range(0, column.rows())
                .mapToObj(column::value)
                .mapToDouble(value -> isNumber(value) ? Double.parseDouble(value.replace(',', '.')) : Double.NaN)
                .toArray();
        double[] sorted =
                Arrays.stream(numbers).filter(Double::isFinite).sorted().toArray();
        double[] tops = IntStream.rangeClosed(1, RANGES)
                .mapToDouble(range -> sorted[(sorted.length * range - 1) / RANGES])
                .distinct()
                .toArray();
        List<String> names = new ArrayList<>();
        for (int range = 0; range < tops.length; range++) {
            names.add((range == 0 ? "[" + plain(sorted[0]) : "(" + plain(tops[range - 1])) + ".." + plain(tops[range])
                    + "]");
        }
        int[] codes = Arrays.stream(numbers)
                .mapToInt(number -> Double.isNaN(number)
                        ? Column.MISSING
                        : (int) Arrays.stream(tops).filter(top -> top < number).count())
                .toArray();
        boolean commas = column.values().stream().anyMatch(value -> value.contains(","));
        warnings.add("Column " + quote(column.name()) + " holds numbers" + (commas ? " with decimal commas" : "")
                + (column.values().equals(written.values()) ? "" : " in groups of three digits")
                + ", which are cut into the ranges " + String.join(" ", names) + ".");
        return new Column(column.heading(), column.name(), names, codes);
    }

    private static boolean holdsMeasurements(Column column, List<Integer> lines, Warnings warnings) {
        List<String> words = column.values().stream()
                .filter(value -> !isNumber(value) && !NO_NUMBER.matcher(value).matches())
                .toList();
        long numbers = column.values().stream().filter(Ranges::isNumber).count();
        Heading.Type type = column.heading().type();
        if (!words.isEmpty() && type == Heading.Type.NUMBER) {
            throw new InputException(firstOf(words, column, lines) + ", which is declared to hold numbers.");
        }
        if (!words.isEmpty() && type == Heading.Type.UNSTATED && numbers > Math.max(MAX_CODES, words.size())) {
            warnings.add(firstOf(words, column, lines) + ", so its numbers are read as words.");
        }
        return switch (type) {
            case CATEGORY -> false;
            case NUMBER -> numbers > RANGES && !numbersTheRows(column);
            case UNSTATED -> words.isEmpty() && numbers > MAX_CODES && !numbersTheRows(column);
        };
    }

    private static String firstOf(List<String> words, Column column, List<Integer> lines) {
        Set<String> sought = Set.copyOf(words);
        int row = IntStream.range(0, column.rows())
                .filter(each -> sought.contains(column.value(each)))
                .findFirst()
                .orElseThrow();
        return "Line " + lines.get(row) + " has " + quote(column.value(row)) + " in column " + quote(column.name());
    }

    /** Ranges of row numbers would give away the class of a sorted file. */
    private static boolean numbersTheRows(Column column) {
        List<String> values = column.values();
        if (values.size() < column.rows() || !values.stream().allMatch(value -> value.matches("\\d{1,15}(\\.0)?"))) {
            return false;
        }
        var serials = values.stream().mapToDouble(Double::parseDouble).summaryStatistics();
        return values.size() > MAX_CODES && serials.getMax() - serials.getMin() < 2.0 * values.size();
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
