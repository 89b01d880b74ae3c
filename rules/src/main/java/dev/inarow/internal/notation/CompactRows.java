package dev.inarow.internal.notation;

import static dev.inarow.internal.text.Wording.count;
import static dev.inarow.internal.text.Wording.quote;

import dev.inarow.input.InputException;
import dev.inarow.internal.geometry.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads a board with one symbol for each cell, such as {@code .xo/xxo/o..}. A {@code |} stands between a cube's layers. */
final class CompactRows {
    private static final Pattern BETWEEN_ROWS = Pattern.compile("[/\\h\\v]+");
    private static final Pattern SPACES = Pattern.compile("\\h+");
    private static final Pattern NUMBER_OR_LETTER = Pattern.compile("(?s)[-\\u2212]1|.");

    /** Shows that a dash is an empty cell, and not the sign of -1. */
    private static final Pattern UNSIGNED = Pattern.compile("-(?!1)|[2-9\\p{L}]");

    private final Grid grid;
    private final boolean hasMinusOne;

    private CompactRows(Grid grid, String text) {
        this.grid = grid;
        hasMinusOne = text.contains("1") && !UNSIGNED.matcher(text).find();
    }

    /** Returns the cells as one reads them, from the top left of the first layer. */
    static List<String> read(Grid grid, String text) {
        return new CompactRows(grid, text).cellsOf(text.replace(",", "").split("\\|", -1));
    }

    private List<String> cellsOf(String[] layers) {
        int layerSize = grid.columns() * grid.rows();
        if (layers.length != grid.size() / layerSize) {
            throw new InputException("The board has " + count(layers.length, "layer") + ", but this game has "
                    + grid.size() / layerSize + ". A '|' stands between layers, and a '/' between rows.");
        }
        List<String> cells = new ArrayList<>();
        for (int layer = 0; layer < layers.length; layer++) {
            List<List<String>> rows =
                    rowsOf(layers[layer]).stream().map(this::cellsOfRow).toList();
            boolean unbroken = rows.size() == 1 && rows.get(0).size() == layerSize;
            String place = layers.length == 1 ? "The board" : "Layer " + (layer + 1);
            cells.addAll(unbroken ? rows.get(0) : joined(rows, grid.rows(), grid.columns(), place));
        }
        return cells;
    }

    /** Spaces may stand between rows or between the cells of a row; the number of rows tells which. */
    private List<String> rowsOf(String layer) {
        List<String> rows = pieces(BETWEEN_ROWS, layer);
        if (rows.size() == grid.rows()) {
            return rows;
        }
        List<String> closedUp = pieces(BETWEEN_ROWS, SPACES.matcher(layer).replaceAll(""));
        boolean singleCells = rows.size() == grid.columns() * grid.rows();
        return closedUp.size() > 1 || singleCells ? closedUp : rows;
    }

    /** Lists the rows' cells, or says which row does not fit. */
    static List<String> joined(List<List<String>> rows, int rowCount, int columns, String place) {
        if (rows.size() != rowCount) {
            throw new InputException(
                    place + " has " + count(rows.size(), "row") + ", but this game has " + rowCount + ".");
        }
        for (int row = 0; row < rows.size(); row++) {
            if (rows.get(row).size() != columns) {
                throw new InputException(place + " has " + count(rows.get(row).size(), "cell") + " in row "
                        + (row + 1) + " from the top (" + quote(String.join("", rows.get(row)))
                        + "), but this game has " + count(columns, "column") + ".");
            }
        }
        return rows.stream().flatMap(List::stream).toList();
    }

    /** Splits a text into its characters, of which an emoji is one. */
    static List<String> symbolsOf(String text) {
        return text.codePoints().mapToObj(Character::toString).toList();
    }

    private List<String> cellsOfRow(String row) {
        return hasMinusOne
                ? NUMBER_OR_LETTER
                        .matcher(row)
                        .results()
                        .map(MatchResult::group)
                        .toList()
                : symbolsOf(row);
    }

    static List<String> pieces(Pattern between, String text) {
        return Arrays.stream(between.split(text))
                .filter(piece -> !piece.isEmpty())
                .toList();
    }
}
