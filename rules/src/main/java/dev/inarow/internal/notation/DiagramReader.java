package dev.inarow.internal.notation;

import static dev.inarow.internal.text.Wording.count;
import static dev.inarow.internal.text.Wording.quote;

import dev.inarow.input.InputException;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.geometry.Grid;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads a picture of a board, such as {@code .xo/xxo/o..} or a row of a UCI data set, into its stones. */
public final class DiagramReader {
    private static final Pattern BETWEEN_ROWS = Pattern.compile("[/\\h\\v]+");
    private static final Pattern BETWEEN_FIELDS = Pattern.compile("[,;\\h\\v]+");
    private static final Pattern WRAPPING = Pattern.compile("[\"'\\u2018\\u2019\\u201C\\u201D\\u200B\\uFEFF]");

    private final Rules rules;
    private final Grid grid;
    private final byte[] stones;

    private DiagramReader(Rules rules) {
        this.rules = rules;
        grid = rules.grid();
        stones = new byte[grid.size()];
    }

    public static byte[] read(Rules rules, String typed) {
        DiagramReader reader = new DiagramReader(rules);
        String text = WRAPPING.matcher(typed).replaceAll("").toLowerCase(Locale.ROOT);
        boolean hasRows = text.contains("/") || text.contains("|");
        if (!hasRows
                && (text.contains(",") || text.contains(";") || text.contains("\t"))
                && text.strip().lines().count() == 1) {
            reader.readFields(pieces(BETWEEN_FIELDS, text));
        } else {
            reader.readLayers(text.replace(",", "").split("\\|", -1));
        }
        return reader.stones;
    }

    /** Tells a diagram from moves, which never hold a stroke, and always a digit or a bracket. */
    public static boolean looksLikeDiagram(String text, int cells) {
        if (text.indexOf('/') >= 0 || text.indexOf('|') >= 0) {
            return true;
        }
        int symbols = 0;
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            if (letter == '[' || Character.isDigit(letter)) {
                return false;
            }
            symbols += "xobXOB._-".indexOf(letter) >= 0 ? 1 : 0;
        }
        return symbols >= cells;
    }

    /** UCI lists Connect Four column by column from the bottom, and tic-tac-toe as one reads. A class may follow. */
    private void readFields(List<String> fields) {
        boolean labelled =
                fields.size() == grid.size() + 1 && !fields.get(grid.size()).matches("[b._-]");
        if (fields.size() == grid.size() || labelled) {
            for (int i = 0; i < grid.size(); i++) {
                int cell = rules.hasGravity() ? grid.cellAt(i / grid.rows(), i % grid.rows()) : inReadingOrder(i);
                set(cell, fields.get(i));
            }
        } else if (fields.size() == grid.rows() && grid.axes() == 2) {
            readRows(0, fields, "The board");
        } else {
            throw new InputException("The board has " + count(fields.size(), "field") + ", but this game has "
                    + count(grid.size(), "cell") + ".");
        }
    }

    private void readLayers(String[] layers) {
        int layerSize = grid.columns() * grid.rows();
        if (layers.length != grid.size() / layerSize) {
            throw new InputException("The board has " + count(layers.length, "layer") + ", but this game has "
                    + grid.size() / layerSize + ". A '|' stands between layers, and a '/' between rows.");
        }
        for (int layer = 0; layer < layers.length; layer++) {
            readRows(
                    layer * layerSize,
                    rowsOf(layers[layer]),
                    layers.length == 1 ? "The board" : "Layer " + (layer + 1));
        }
    }

    /** Spaces may stand between rows or between the cells of a row; the number of rows tells which. */
    private List<String> rowsOf(String layer) {
        List<String> rows = pieces(BETWEEN_ROWS, layer);
        List<String> closedUp = pieces(BETWEEN_ROWS, layer.replaceAll("\\h", ""));
        boolean singleCells = rows.size() == grid.columns() * grid.rows();
        return rows.size() != grid.rows() && (closedUp.size() > 1 || singleCells) ? closedUp : rows;
    }

    private void readRows(int firstCell, List<String> rows, String place) {
        String cells = String.join("", rows);
        boolean unbroken = rows.size() == 1 && cells.length() == grid.columns() * grid.rows();
        if (!unbroken && rows.size() != grid.rows()) {
            throw new InputException(
                    place + " has " + count(rows.size(), "row") + ", but this game has " + grid.rows() + ".");
        }
        for (int row = 0; !unbroken && row < rows.size(); row++) {
            if (rows.get(row).length() != grid.columns()) {
                throw new InputException(place + " has " + count(rows.get(row).length(), "cell") + " in row "
                        + (row + 1) + " from the top (" + quote(rows.get(row)) + "), but this game has "
                        + count(grid.columns(), "column") + ".");
            }
        }
        for (int i = 0; i < cells.length(); i++) {
            set(inReadingOrder(firstCell + i), cells.substring(i, i + 1));
        }
    }

    private int inReadingOrder(int index) {
        return index + (grid.rows() - 1 - 2 * grid.coordinate(index, 1)) * grid.columns();
    }

    private void set(int cell, String symbol) {
        if (symbol.equals("x") || symbol.equals("o")) {
            stones[cell] = (byte) (symbol.equals("x") ? Board.X : Board.O);
        } else if (symbol.length() != 1 || "._-b0123456789".indexOf(symbol.charAt(0)) < 0) {
            throw new InputException("The board has " + quote(symbol) + " on " + grid.name(cell)
                    + ". A cell is x, o, or one of . _ - b or a digit for empty.");
        }
    }

    private static List<String> pieces(Pattern between, String text) {
        return Arrays.stream(between.split(text))
                .filter(piece -> !piece.isEmpty())
                .toList();
    }
}
