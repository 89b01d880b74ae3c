package dev.inarow.internal.mining.table;

import java.util.List;

/** A line of a file or a row of a sheet, cut into fields with no spaces around them. */
record Line(int number, List<String> fields) {
    static boolean isValue(String field) {
        return !field.isEmpty() && !field.equals("?") && !field.equals("#N/A");
    }

    /** Returns an empty field past the end. */
    String field(int index) {
        return index < fields.size() ? fields.get(index) : "";
    }

    List<String> filled() {
        return fields.stream().filter(field -> !field.isEmpty()).toList();
    }

    /** Counts the fields up to the last that holds anything. */
    int usedWidth() {
        int width = fields.size();
        while (width > 0 && fields.get(width - 1).isEmpty()) {
            width--;
        }
        return width;
    }
}
