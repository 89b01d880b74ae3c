package dev.inarow.internal.mining.table;

/** What a file says of a column. The index is its place, from 0. */
public record Heading(int index, String name, Type type, Use use, Point point) {
    public enum Type {
        CATEGORY,
        NUMBER,
        UNSTATED
    }

    public enum Use {
        INPUT,
        OUTPUT,
        UNUSED
    }

    /** What the point in a number such as 2.125 is. */
    public enum Point {
        /** The format says so, as in ARFF and in a workbook's number cells. */
        DECIMAL,
        /** Where commas separate fields, a point is decimal unless a number such as 1.234.567 shows otherwise. */
        LIKELY_DECIMAL,
        UNKNOWN
    }

    Heading asOutput() {
        return new Heading(index, name, type, Use.OUTPUT, point);
    }
}
