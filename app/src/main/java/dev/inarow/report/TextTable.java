package dev.inarow.report;

import dev.inarow.internal.text.TextGrid;
import java.util.List;

/** Lines up rows of text under a faint heading: the first column to the left, the others to the right. */
final class TextTable {
    private TextTable() {}

    static String draw(List<List<String>> rows, Palette palette) {
        return String.join("\n", TextGrid.lines(rows, palette::faint)) + "\n";
    }
}
