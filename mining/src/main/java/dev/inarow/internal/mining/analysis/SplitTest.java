package dev.inarow.internal.mining.analysis;

import dev.inarow.internal.mining.table.Column;

/** What a node of a tree asks of a row. */
public sealed interface SplitTest {
    Column column();

    int branches();

    /** Returns {@link Column#MISSING} if the row cannot answer. */
    int branch(int row);

    /** Writes what holds down a branch, such as "b2 = x". */
    String condition(int branch);

    /** One branch for each value. */
    record Which(Column column) implements SplitTest {
        @Override
        public int branches() {
            return column.values().size();
        }

        @Override
        public int branch(int row) {
            return column.code(row);
        }

        @Override
        public String condition(int branch) {
            return column.name() + " = " + column.values().get(branch);
        }
    }

    /** One branch for a value, and one for all else. */
    record Whether(Column column, int value) implements SplitTest {
        @Override
        public int branches() {
            return 2;
        }

        @Override
        public int branch(int row) {
            return column.code(row) == value ? 0 : 1;
        }

        @Override
        public String condition(int branch) {
            return column.name()
                    + (branch == 0 ? " = " : " != ")
                    + column.values().get(value);
        }
    }
}
