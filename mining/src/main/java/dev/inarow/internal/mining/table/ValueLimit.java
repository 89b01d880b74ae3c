package dev.inarow.internal.mining.table;

import dev.inarow.input.InputException;
import dev.inarow.internal.text.Wording;

/**
 * Holds the reading of a table to the job's budget. The values are counted as they come, since a small file that is
 * packed or sparse can stand for a huge table.
 */
public final class ValueLimit {
    private static final long BYTES_PER_VALUE = 16;

    private final long memory;
    private final StepCounter steps;
    private long values;

    public ValueLimit(long memory, StepCounter steps) {
        this.memory = memory;
        this.steps = steps;
    }

    void addRow(int width, int line) {
        steps.add(width);
        values += width;
        if (values > memory / BYTES_PER_VALUE) {
            throw new InputException("By line " + line + " the table has more than "
                    + Wording.count(memory / BYTES_PER_VALUE, "value") + ", which is all that " + (memory >> 20)
                    + " MB hold. 'inarow mine --memory' allows more.");
        }
    }

    StepCounter steps() {
        return steps;
    }
}
