package dev.inarow.internal.mining.analysis;

import dev.inarow.internal.mining.table.Column;
import java.util.stream.IntStream;

/** Recognises a column that only tells the rows apart, such as a name or a serial number. */
final class RowIdentifiers {
    /** In a shorter table, any column's values may well be all different. */
    private static final int MIN_VALUES = 13;

    private RowIdentifiers() {}

    static boolean areNearlyUnique(Column column) {
        int values = column.values().size();
        return values >= MIN_VALUES && 10L * values >= 9L * column.rows();
    }

    /** A threshold on serial numbers would give away the class of a sorted file. */
    static boolean areSerialNumbers(Column column) {
        int values = column.values().size();
        return column.isNumeric()
                && values >= MIN_VALUES
                && values == column.rows()
                && areWhole(column)
                && column.number(values - 1) - column.number(0) < 2.0 * values;
    }

    static boolean areWhole(Column numbers) {
        return IntStream.range(0, numbers.values().size())
                .mapToDouble(numbers::number)
                .allMatch(number -> number == Math.rint(number));
    }
}
