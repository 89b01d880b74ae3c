package dev.inarow.internal.mining.table;

/** What a file says of a column: its place from 0, its name, its type and its use. */
public record Heading(int index, String name, Type type, Use use) {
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
}
