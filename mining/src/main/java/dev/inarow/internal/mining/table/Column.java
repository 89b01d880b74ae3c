package dev.inarow.internal.mining.table;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A column of categories or of numbers, dictionary-encoded. Each row holds a code: the place of its value among the
 * column's {@link #values}, or {@link #MISSING}. Numbers are in ascending order, so 7, 2.5, 7 have the codes 1, 0, 1, and
 * a learner can compare two numbers by their codes.
 */
public final class Column {
    public static final int MISSING = -1;

    /** Stands in for the class of a table that was not read. */
    public static final Column EMPTY = ofCategories(
            new Heading(0, "", Heading.Type.CATEGORY, Heading.Use.OUTPUT, Heading.Point.UNKNOWN),
            List.of(),
            new int[0]);

    private final Heading heading;
    private final String name;
    private final List<String> values;
    /** The number that each code stands for. Empty in a column of categories. */
    private final double[] numbers;

    private final int[] codes;

    private Column(Heading heading, String name, List<String> values, double[] numbers, int[] codes) {
        this.heading = heading;
        this.name = name;
        this.values = values;
        this.numbers = numbers;
        this.codes = codes;
    }

    /** Each code is a place in {@code values}, which must be distinct. They keep their order. */
    static Column ofCategories(Heading heading, List<String> values, int[] codes) {
        return new Column(heading, heading.name(), values, new double[0], codes);
    }

    /** Gives a new spelling to each code, {@link #MISSING} too. Equal spellings merge, and null makes a value missing. */
    public Column respelled(String newName, IntFunction<@Nullable String> spelling) {
        Map<String, Integer> codeBySpelling = new LinkedHashMap<>();
        int[] newCodes = new int[values.size() - MISSING];
        boolean hasMissing = Arrays.stream(codes).anyMatch(code -> code == MISSING);
        for (int code = hasMissing ? MISSING : 0; code < values.size(); code++) {
            String spelled = spelling.apply(code);
            newCodes[code - MISSING] = spelled == null
                    ? MISSING
                    : codeBySpelling.computeIfAbsent(spelled, unused -> codeBySpelling.size());
        }
        return new Column(heading, newName, List.copyOf(codeBySpelling.keySet()), new double[0], recoded(newCodes));
    }

    /** Puts categories in alphabetical order, so that ties do not depend on the order of the rows. Numbers are in order. */
    public Column sorted() {
        if (isNumeric()) {
            return this;
        }
        List<String> sorted = values.stream().sorted().toList();
        int[] newCodes = IntStream.range(MISSING, values.size())
                .map(code -> code == MISSING ? MISSING : Collections.binarySearch(sorted, values.get(code)))
                .toArray();
        return new Column(heading, name, sorted, numbers, recoded(newCodes));
    }

    /** Gives a number to each code. Equal numbers merge, as 1 and 1.0 must, and NaN makes a value missing. */
    Column asNumbers(double[] numberByCode, DoubleFunction<String> spelling) {
        // Adding zero turns -0.0 into 0.0.
        double[] all = Arrays.stream(numberByCode)
                .filter(number -> !Double.isNaN(number))
                .map(number -> number + 0.0)
                .sorted()
                .toArray();
        double[] sorted = IntStream.range(0, all.length)
                .filter(place -> place == 0 || all[place] != all[place - 1])
                .mapToDouble(place -> all[place])
                .toArray();
        int[] newCodes = IntStream.range(MISSING, numberByCode.length)
                .map(code -> code == MISSING || Double.isNaN(numberByCode[code])
                        ? MISSING
                        : Arrays.binarySearch(sorted, numberByCode[code] + 0.0))
                .toArray();
        return new Column(
                heading, name, view(sorted.length, code -> spelling.apply(sorted[code])), sorted, recoded(newCodes));
    }

    /** Merges the values into categories with these names. */
    Column merged(List<String> names, IntUnaryOperator categoryOfCode) {
        int[] newCodes = IntStream.range(MISSING, values.size())
                .map(code -> code == MISSING ? MISSING : categoryOfCode.applyAsInt(code))
                .toArray();
        return new Column(heading, name, names, new double[0], recoded(newCodes));
    }

    /** Forgets that the values are numbers. */
    public Column asCategories() {
        return new Column(heading, name, values, new double[0], codes);
    }

    /** Keeps only these rows, and the values that occur in them. */
    public Column only(int[] rows) {
        if (rows.length == codes.length) {
            return this;
        }
        Column part = new Column(
                heading,
                name,
                values,
                numbers,
                Arrays.stream(rows).map(this::code).toArray());
        int[] counts = part.counts();
        int[] kept = IntStream.range(0, counts.length)
                .filter(code -> counts[code] > 0)
                .toArray();
        int[] newCodes = IntStream.range(MISSING, counts.length)
                .map(code -> Math.max(MISSING, Arrays.binarySearch(kept, code)))
                .toArray();
        return new Column(
                heading,
                name,
                view(kept.length, code -> values.get(kept[code])),
                isNumeric() ? Arrays.stream(kept).mapToDouble(this::number).toArray() : numbers,
                part.recoded(newCodes));
    }

    /** Works out a value only when it is asked for. Of a million numbers, few are ever printed. */
    private static List<String> view(int size, IntFunction<String> value) {
        return new AbstractList<>() {
            @Override
            public String get(int code) {
                return value.apply(code);
            }

            @Override
            public int size() {
                return size;
            }
        };
    }

    /** The new codes are listed by old code, beginning with that for {@link #MISSING}. */
    private int[] recoded(int[] newCodes) {
        int[] recoded = new int[codes.length];
        for (int row = 0; row < codes.length; row++) {
            recoded[row] = newCodes[codes[row] - MISSING];
        }
        return recoded;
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

    /** Dates and times count as numbers. */
    public boolean isNumeric() {
        return numbers.length > 0;
    }

    public double number(int code) {
        return numbers[code];
    }

    /** Returns the code of the greatest number that is not above the midpoint of two others. */
    public int midpoint(int lowCode, int highCode) {
        int found = Arrays.binarySearch(numbers, lowCode, highCode, numbers[lowCode] / 2 + numbers[highCode] / 2);
        return Math.max(lowCode, found >= 0 ? found : -found - 2);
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
