package dev.inarow.internal.notation;

import static dev.inarow.internal.text.Wording.count;

import dev.inarow.input.InputException;
import dev.inarow.internal.geometry.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the cells of a list as programs print it: JSON, Python or NumPy, flat or with a list for each row. */
final class BracketedCells {
    /** What may stand before the list, as in {@code board = np.array([} or <code>{"board": [</code>. */
    private static final Pattern OPENING = Pattern.compile("[\\s\\h{\"'\\w.=:(]*+\\[");

    /** A bracket, a quoted item (group 1 or 2), or a bare one. */
    private static final Pattern TOKEN = Pattern.compile(
            "[\\[\\]]|[\"\\u201C]([^\"\\u201D]*+)[\"\\u201D]|['\\u2018]([^'\\u2019]*+)['\\u2019]|[^\\[\\],;\\s\\h]++");

    private final Grid grid;
    private final List<List<String>> innermostLists = new ArrayList<>();

    private BracketedCells(Grid grid) {
        this.grid = grid;
    }

    /** A drawing such as {@code [X][ ][O]} has a pair of brackets for each cell, and is no list. */
    static boolean suits(String text) {
        return text.indexOf('[') >= 0
                && OPENING.matcher(text).lookingAt()
                && !text.matches("(?s)\\s*\\[.?\\]\\s*\\[.*");
    }

    /** Returns the cells as one reads them, from the top left of the first layer. */
    static List<String> read(Grid grid, String text) {
        BracketedCells reader = new BracketedCells(grid);
        reader.collectLists(text.substring(text.indexOf('[')));
        return reader.cells();
    }

    private void collectLists(String text) {
        if (text.matches("(?s).*\\.\\.\\.[\\s,].*") && text.matches("(?s).*[0-9].*")) {
            throw new InputException("The board has '...' where NumPy left cells out. Print it with tolist().");
        }
        int depth = 0;
        List<String> items = new ArrayList<>();
        // Rows may also be printed one by one, with no list around them.
        for (Matcher token = TOKEN.matcher(text);
                token.find() && (depth > 0 || token.group().equals("[")); ) {
            switch (token.group()) {
                case "[", "]" -> {
                    depth += token.group().equals("[") ? 1 : -1;
                    if (!items.isEmpty()) {
                        innermostLists.add(items);
                        items = new ArrayList<>();
                    }
                }
                default -> items.add(token.group(token.group(1) != null ? 1 : token.group(2) != null ? 2 : 0));
            }
        }
        if (depth > 0) {
            throw new InputException("The board's list lacks a ']', so it may be cut off.");
        }
    }

    private List<String> cells() {
        List<String> items = innermostLists.stream().flatMap(List::stream).toList();
        int rows = grid.size() / grid.columns();
        if (items.size() == grid.size() && (innermostLists.size() == 1 || allHave(grid.columns() * grid.rows()))) {
            return items;
        }
        if (items.size() == rows && items.stream().allMatch(item -> item.length() > 1) && grid.columns() > 1) {
            return cellsOf(items.stream().map(CompactRows::symbolsOf).toList());
        }
        if (innermostLists.size() <= 1) {
            throw new InputException("The board's list has " + count(items.size(), "item") + ", but this game has "
                    + count(grid.size(), "cell") + ".");
        }
        return cellsOf(innermostLists);
    }

    private boolean allHave(int items) {
        return innermostLists.stream().allMatch(list -> list.size() == items);
    }

    private List<String> cellsOf(List<List<String>> rows) {
        return CompactRows.joined(rows, grid.size() / grid.columns(), grid.columns(), "The board");
    }
}
