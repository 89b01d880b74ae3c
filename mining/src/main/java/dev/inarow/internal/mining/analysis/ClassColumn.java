package dev.inarow.internal.mining.analysis;

import static dev.inarow.internal.text.Wording.count;
import static dev.inarow.internal.text.Wording.quote;

import dev.inarow.input.InputException;
import dev.inarow.internal.mining.table.Column;
import dev.inarow.internal.mining.table.Numerals;
import dev.inarow.internal.mining.table.Ranges;
import dev.inarow.internal.mining.table.StepCounter;
import dev.inarow.internal.mining.table.Warnings;
import java.util.List;

/** Turns the column that is to be learned into classes, or says why it has none. */
final class ClassColumn {
    private static final int MAX_CLASSES = 100;
    /** This few whole numbers may well be codes, such as those of 26 letters, if each has some rows. */
    private static final int MAX_CLASS_CODES = 40;

    private static final int MIN_ROWS_PER_CODE = 5;

    private ClassColumn() {}

    static Column of(Column written, List<Integer> lines, StepCounter steps, Warnings warnings) {
        Column read = Numerals.read(written, lines, steps, warnings);
        int values = read.values().size();
        if (read.isNumeric() && values > Ranges.MAX_UNCUT_VALUES && !RowIdentifiers.areSerialNumbers(read)) {
            String measurement = "The class " + quote(read.name()) + " looks like a measurement, with "
                    + count(values, "different number") + ", but the learners predict categories. ";
            if (values > MAX_CLASS_CODES
                    || !RowIdentifiers.areWhole(read)
                    || read.rows() < MIN_ROWS_PER_CODE * values) {
                Column ranges = Ranges.cut(read);
                warnings.add(measurement + "It is cut into the ranges " + String.join(" ", ranges.values())
                        + "; --class names another column.");
                return ranges;
            }
            warnings.add(measurement + "Each number is taken as a class; --class names another column.");
        }
        if (values == 0 || values > MAX_CLASSES || RowIdentifiers.areNearlyUnique(read)) {
            throw new InputException("The class column " + quote(read.name()) + " has " + count(values, "value")
                    + ", but it needs from 1 to " + MAX_CLASSES + " that rows share; name another with --class.");
        }
        if (values == 1) {
            warnings.add("Every row has the same " + quote(read.name()) + ", so there is nothing to learn;"
                    + " --class names another column.");
        }
        // Codes such as 01 keep their spelling, unless two spellings are of one number.
        return (values == written.values().size() ? written : read).sorted().asCategories();
    }
}
