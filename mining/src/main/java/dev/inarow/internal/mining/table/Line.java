package dev.inarow.internal.mining.table;

import java.util.List;

/** A line of a file or a row of a sheet, cut into tidy fields. */
record Line(int number, List<String> fields) {
    /** Returns an empty field past the end. */
    String field(int index) {
        return index < fields.size() ? fields.get(index) : "";
    }

    List<String> filled() {
        return fields.stream().filter(field -> !field.isEmpty()).toList();
    }

    /** Counts the fields up to the last that holds anything. */
    int reach() {
        int reach = fields.size();
        while (reach > 0 && fields.get(reach - 1).isEmpty()) {
            reach--;
        }
        return reach;
    }
}
