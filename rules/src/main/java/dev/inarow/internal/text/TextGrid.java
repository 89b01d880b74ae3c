package dev.inarow.internal.text;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Lines up rows of text under a heading: the first column to the left, the others to the right. */
public final class TextGrid {
    private TextGrid() {}

    /** The first row is the heading, which is styled once it is laid out. */
    public static List<String> lines(List<List<String>> rows, UnaryOperator<String> headingStyle) {
        int[] widths = new int[rows.get(0).size()];
        for (List<String> row : rows) {
            for (int column = 0; column < row.size(); column++) {
                widths[column] = Math.max(widths[column], row.get(column).length());
            }
        }
        return IntStream.range(0, rows.size())
                .mapToObj(row -> row == 0 ? headingStyle.apply(line(rows.get(0), widths)) : line(rows.get(row), widths))
                .toList();
    }

    private static String line(List<String> row, int[] widths) {
        StringBuilder line = new StringBuilder(row.get(0))
                .append(" ".repeat(widths[0] - row.get(0).length()));
        for (int column = 1; column < row.size(); column++) {
            line.append(" ".repeat(2 + widths[column] - row.get(column).length()))
                    .append(row.get(column));
        }
        return line.toString().stripTrailing();
    }
}
