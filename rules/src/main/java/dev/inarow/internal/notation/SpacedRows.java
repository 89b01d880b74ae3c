package dev.inarow.internal.notation;

import static dev.inarow.internal.text.Wording.quote;

import dev.inarow.input.InputException;
import dev.inarow.internal.geometry.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Reads a board whose empty cells are spaces, so that only a stone's place in its line tells its column. The cells are
 * either side by side, or have one more space between them. A line may stop after its last stone.
 */
final class SpacedRows {
    private SpacedRows() {}

    /** Returns the cells as one reads them, or nothing if the text is not of this form. */
    static Optional<List<String>> read(Grid grid, String text) {
        if (!text.matches("(?i)[xo/ \\n]*") || text.isBlank() || grid.axes() > 2) {
            return Optional.empty();
        }
        String unbroken = text.replace("\n", "");
        if (unbroken.length() == grid.size() && text.matches("[^/\\n]*\\n?")) {
            return Optional.of(CompactRows.symbolsOf(unbroken));
        }
        List<String> lines = new ArrayList<>(List.of(text.split("[/\\n]", -1)));
        while (lines.size() > grid.rows() && lines.get(lines.size() - 1).isEmpty()) {
            lines.remove(lines.size() - 1);
        }
        if (lines.size() == grid.rows() + 1 && lines.get(0).isEmpty()) {
            lines.remove(0);
        }
        // No editor trims the spaces before a stroke, so a short row there is a slip.
        boolean slip = text.contains("/") && lines.stream().anyMatch(line -> line.length() < grid.columns());
        if (lines.size() != grid.rows() || slip) {
            return Optional.empty();
        }
        Optional<List<String>> close = cellsAt(1, lines, grid.columns());
        // Lines that keep their spaces at the end show the board's whole width.
        boolean fullWidth = lines.stream().allMatch(line -> line.length() == grid.columns())
                && lines.stream().anyMatch(line -> line.endsWith(" "));
        Optional<List<String>> apart = fullWidth ? Optional.empty() : cellsAt(2, lines, grid.columns());
        if (close.isPresent() && apart.isPresent() && !close.equals(apart)) {
            throw new InputException("The board has two readings: " + quote(compact(close.get(), grid))
                    + " if each space is a cell, and " + quote(compact(apart.get(), grid))
                    + " if spaces also stand between cells. Write '.' for the empty cells.");
        }
        return close.or(() -> apart);
    }

    /** Takes every {@code step}th character for a cell, unless that leaves out a stone or the line is too long. */
    private static Optional<List<String>> cellsAt(int step, List<String> lines, int columns) {
        List<String> cells = new ArrayList<>();
        for (String line : lines) {
            if (line.length() > step * columns
                    || IntStream.range(0, line.length()).anyMatch(at -> at % step != 0 && line.charAt(at) != ' ')) {
                return Optional.empty();
            }
            for (int at = 0; at < step * columns; at += step) {
                cells.add(at < line.length() ? line.substring(at, at + 1) : " ");
            }
        }
        return Optional.of(cells);
    }

    private static String compact(List<String> cells, Grid grid) {
        return IntStream.range(0, grid.rows())
                .mapToObj(row -> String.join("", cells.subList(row * grid.columns(), (row + 1) * grid.columns())))
                .collect(Collectors.joining("/"))
                .replace(' ', '.');
    }
}
