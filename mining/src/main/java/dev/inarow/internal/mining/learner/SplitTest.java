package dev.inarow.internal.mining.learner;

import dev.inarow.internal.mining.table.Column;

/** What a node of a tree tests, to send a row down one of its branches. */
public sealed interface SplitTest {
    Column column();

    default int branches() {
        return 2;
    }

    /** Returns {@link Column#MISSING} if the row has no value to decide by. */
    int branch(int row);

    /** Writes what holds down a branch, such as "b2 = x" or "age > 40". */
    String condition(int branch);

    /** Tells whether a branch of this test makes a branch of a test above it needless to state. */
    default boolean implies(int branch, SplitTest above, int branchAbove) {
        return false;
    }

    /** C4.5's test of a category: one branch for each value. */
    record EachValue(Column column) implements SplitTest {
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

    /** CART's test of a category: one branch for a value, and one for all else, missing values too. */
    record OneValue(Column column, int code) implements SplitTest {
        @Override
        public int branch(int row) {
            return column.code(row) == code ? 0 : 1;
        }

        @Override
        public String condition(int branch) {
            return column.name()
                    + (branch == 0 ? " = " : " != ")
                    + column.values().get(code);
        }

        @Override
        public boolean implies(int branch, SplitTest above, int branchAbove) {
            return branch == 0 && column.equals(above.column());
        }
    }

    /** CART's test of whether a number is there at all. */
    record HasValue(Column column) implements SplitTest {
        @Override
        public int branch(int row) {
            return column.code(row) == Column.MISSING ? 1 : 0;
        }

        @Override
        public String condition(int branch) {
            return column.name() + (branch == 0 ? " is known" : " is missing");
        }
    }

    /**
     * A test of a number: one branch up to the value with this code, and one above it.
     *
     * @param missingBranch where a row with no value goes, or {@link Column#MISSING} if it is shared among both
     */
    record Threshold(Column column, int code, int missingBranch) implements SplitTest {
        @Override
        public int branch(int row) {
            int value = column.code(row);
            return value == Column.MISSING ? missingBranch : value <= code ? 0 : 1;
        }

        @Override
        public String condition(int branch) {
            return column.name()
                    + (branch == 0 ? " <= " : " > ")
                    + column.values().get(code)
                    + (branch == missingBranch ? " (or missing)" : "");
        }

        @Override
        public boolean implies(int branch, SplitTest above, int branchAbove) {
            return above instanceof Threshold && branch == branchAbove && column.equals(above.column());
        }
    }
}
