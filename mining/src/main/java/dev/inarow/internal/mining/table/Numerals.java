package dev.inarow.internal.mining.table;

import static dev.inarow.internal.text.Wording.quote;

import dev.inarow.input.InputException;
import dev.inarow.internal.mining.table.Heading.Point;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a column of text as numbers, written as people and spreadsheets write them: 1,234.5, 1.234,5, 1 234 or −8. */
public final class Numerals {
    /** Unless the file says otherwise, two numbers such as 0 and 1 are names of categories. */
    private static final int MIN_NUMBERS = 3;

    private static final Pattern NUMBER =
            Pattern.compile("[-+−]?(\\d{1,30}([.,]\\d*)?|[.,]\\d+)([eE][-+−]?(\\d{1,2}|[01]\\d\\d))?");
    private static final Pattern NO_NUMBER = Pattern.compile("(?i)n/?a|nan|null|[-−–—]|#.*[!?#]");
    private static final Pattern GROUPED_BY_SPACES = groupedBy("[\\h'’]", "[.,]");
    private static final Pattern GROUPED_BY_COMMAS = groupedBy(",", "\\.");
    private static final Pattern GROUPED_BY_POINTS = groupedBy("\\.", ",");

    private Numerals() {}

    private static Pattern groupedBy(String separator, String decimalMark) {
        return Pattern.compile("[-+−]?[1-9]\\d{0,2}(" + separator + "\\d{3}){1,9}(" + decimalMark + "\\d*)?");
    }

    static boolean isNumber(String field) {
        return NUMBER.matcher(field).matches();
    }

    /** Writes a number in the fewest digits, and with an exponent only if it is huge or tiny. */
    static String spell(double number) {
        if (number == (int) number) {
            return Integer.toString((int) number);
        }
        BigDecimal digits = BigDecimal.valueOf(number).stripTrailingZeros();
        return Math.abs(number) < 1e-9 || Math.abs(number) >= 1e21 ? digits.toString() : digits.toPlainString();
    }

    /** Returns a numeric column if the values are numbers, dates or times, and otherwise a column of categories. */
    public static Column read(Column column, List<Integer> lines, StepCounter steps, Warnings warnings) {
        Heading.Type type = column.heading().type();
        if (type == Heading.Type.CATEGORY || column.isNumeric()) {
            return column;
        }
        String separator = thousandsSeparator(column);
        double[] numbers = new double[column.values().size()];
        for (int code = 0; code < numbers.length; code++) {
            steps.add(1);
            numbers[code] = parse(column.values().get(code), separator);
        }
        List<String> words = IntStream.range(0, numbers.length)
                .filter(code -> Double.isNaN(numbers[code]))
                .mapToObj(column.values()::get)
                .filter(value -> !NO_NUMBER.matcher(value).matches())
                .toList();
        if (!words.isEmpty()) {
            return words.size() >= MIN_NUMBERS && Dates.areAll(words) && noneIn(numbers)
                    ? Dates.read(column)
                    : withWords(column, words, lines, warnings);
        }
        Column numeric = column.asNumbers(numbers, Numerals::spell);
        if (type == Heading.Type.UNSTATED && numeric.values().size() < MIN_NUMBERS) {
            return numeric.values().size() == column.values().size() || noneIn(numbers)
                    ? column
                    : numeric.asCategories();
        }
        warnIfAmbiguous(column, separator, warnings);
        return numeric;
    }

    private static boolean noneIn(double[] numbers) {
        return IntStream.range(0, numbers.length).allMatch(code -> Double.isNaN(numbers[code]));
    }

    /** Returns NaN for what is no number. */
    private static double parse(String value, String separator) {
        String ungrouped = separator.isEmpty() ? value : value.replace(separator, "");
        if (isNumber(ungrouped)) {
            return valueOf(ungrouped);
        }
        return GROUPED_BY_SPACES.matcher(value).matches() ? valueOf(value.replaceAll("[\\h'’]", "")) : Double.NaN;
    }

    private static double valueOf(String number) {
        return Double.parseDouble(number.replace(',', '.').replace('−', '-'));
    }

    /**
     * Returns the mark between groups of three digits, or "". Three digits must follow it everywhere. That alone leaves
     * 1,234 a decimal: some number must also have a second mark, or do without one.
     */
    private static String thousandsSeparator(Column column) {
        if (alwaysGroups(column, ",", GROUPED_BY_COMMAS) && (hasSecondMark(column, ",") || lacksMark(column, ","))) {
            return ",";
        }
        Point point = column.heading().point();
        return point != Point.DECIMAL
                        && alwaysGroups(column, ".", GROUPED_BY_POINTS)
                        && (hasSecondMark(column, ".") || (point == Point.UNKNOWN && lacksMark(column, ".")))
                ? "."
                : "";
    }

    private static boolean alwaysGroups(Column column, String mark, Pattern grouped) {
        return column.values().stream().anyMatch(value -> value.contains(mark))
                && column.values().stream()
                        .filter(value -> value.contains(mark))
                        .allMatch(grouped.asMatchPredicate());
    }

    private static boolean hasSecondMark(Column column, String mark) {
        return column.values().stream().anyMatch(value -> value.contains(mark) && !isNumber(value));
    }

    private static boolean lacksMark(Column column, String mark) {
        return column.values().stream().anyMatch(value -> !value.contains(mark) && isNumber(value));
    }

    /** Says how 1,234 or 1.234 was read, where nothing in the column settles it. */
    private static void warnIfAmbiguous(Column column, String separator, Warnings warnings) {
        String mark = alwaysGroups(column, ",", GROUPED_BY_COMMAS) ? "," : separator;
        if (!mark.isEmpty() && !hasSecondMark(column, mark)) {
            String example = column.values().stream()
                    .filter(value -> value.contains(mark))
                    .findFirst()
                    .orElseThrow();
            warnings.add("In column " + quote(column.name()) + ", " + quote(example) + " is read as "
                    + spell(parse(example, separator)) + ", and the others likewise.");
        }
    }

    private static Column withWords(Column column, List<String> words, List<Integer> lines, Warnings warnings) {
        Set<String> sought = Set.copyOf(words);
        int row = IntStream.range(0, column.rows())
                .filter(each -> sought.contains(column.value(each)))
                .findFirst()
                .orElseThrow();
        String place =
                "Line " + lines.get(row) + " has " + quote(column.value(row)) + " in column " + quote(column.name());
        if (column.heading().type() == Heading.Type.NUMBER) {
            throw new InputException(place + ", which is declared to hold numbers.");
        }
        // A few numbers that recur, as in "2, 3, 4, more", are categories and need no warning.
        int mostCategories = Math.min(Ranges.MAX_UNCUT_VALUES, column.rows() / 2);
        if (column.values().size() - words.size() > Math.max(mostCategories, words.size())) {
            warnings.add(place + ", so its numbers are read as words.");
        }
        return column;
    }
}
