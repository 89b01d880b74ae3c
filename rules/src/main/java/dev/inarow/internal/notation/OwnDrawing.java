package dev.inarow.internal.notation;

import static dev.inarow.internal.text.Wording.count;

import dev.inarow.input.InputException;
import dev.inarow.internal.geometry.Grid;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Reads back what {@link dev.inarow.game.BoardDiagram} draws, with any labels on the empty cells and any text around it.
 * A drawing is found by its line of column letters, above which stand the numbered rows. A cube's layers stand side by
 * side, in one band or several.
 *
 * @param cells as they are drawn, with their brackets, in reading order
 * @param beside what stands to the right of the rows, from the top: Ultimate's board of boards, if any board is won
 */
record OwnDrawing(List<String> cells, List<String> beside) {
    /** Brackets can fill a cell, so that no space stands between two stones. */
    private static final Pattern TOKEN = Pattern.compile("[\\[(][XO][\\])]|[^\\h|\\[(]+");

    /** The cells of a board of x and o, numbers or emoji; of B and W; or of R and Y. A space follows each. */
    private static final Pattern FOREIGN_SYMBOLS =
            Pattern.compile("(?:(?:-1|[xo.+_012-]|\\P{ASCII}++) )*+|(?=.*B)(?:[BW.+_-] )*+|(?:[RY.+_-] )*+");

    /** A cell is at least three wide, so the first two letters stand at least two apart. */
    private static final Pattern CROWDED_LETTERS = Pattern.compile("(?m)^[\\h|]*a b\\b");

    private static final Pattern DIVIDER = Pattern.compile("[-+\\h]*");

    /** Returns nothing if the text holds no whole drawing. */
    static Optional<OwnDrawing> find(Grid grid, String text) {
        if (text.indexOf('\n') < 0 || CROWDED_LETTERS.matcher(text).find()) {
            return Optional.empty();
        }
        List<List<String>> lines = text.lines()
                .filter(DIVIDER.asMatchPredicate().negate())
                .map(line ->
                        TOKEN.matcher(line).results().map(MatchResult::group).toList())
                .toList();
        List<String> letters =
                IntStream.range(0, grid.columns()).mapToObj(Grid::columnName).toList();
        OwnDrawing drawing = new OwnDrawing(new ArrayList<>(), new ArrayList<>());
        for (int at = grid.rows(); at < lines.size(); at++) {
            int layers = lines.get(at).size() / grid.columns();
            if (layers > 0 && lines.get(at).equals(repeated(letters, layers))) {
                drawing.addBand(grid, lines.subList(at - grid.rows(), at), layers);
            }
        }
        int boards = drawing.cells.size() / grid.size();
        if (boards > 1) {
            throw new InputException("The text has " + count(boards, "drawing") + " of a board. Give one of them.");
        }
        return drawing.cells.size() == grid.size() ? Optional.of(drawing) : Optional.empty();
    }

    private static List<String> repeated(List<String> letters, int times) {
        return Collections.nCopies(times, letters).stream()
                .flatMap(List::stream)
                .toList();
    }

    /** In each line, a layer has its row's number and then its cells. */
    private void addBand(Grid grid, List<List<String>> rows, int layers) {
        int width = 1 + grid.columns();
        for (int row = 0; row < rows.size(); row++) {
            List<String> line = rows.get(row);
            List<String> rest = line.subList(Math.min(line.size(), layers * width), line.size());
            if (line.size() < layers * width
                    || !line.get(0).equals(String.valueOf(rows.size() - row))
                    || !(rest.isEmpty() || rest.size() * rest.size() == grid.columns())) {
                return;
            }
        }
        for (int layer = 0; layer < layers; layer++) {
            for (List<String> line : rows) {
                cells.addAll(line.subList(layer * width + 1, (layer + 1) * width));
            }
        }
        rows.forEach(line -> beside.addAll(line.subList(layers * width, line.size())));
    }

    /**
     * Returns the cells' symbols. All but a capital X or O is a label on an empty cell, unless the symbols are those of
     * another program that lays its board out in the same way.
     */
    List<String> symbols() {
        List<String> bare =
                cells.stream().map(cell -> cell.replaceAll("[\\[\\]()]", "")).toList();
        String all = String.join(" ", bare) + " ";
        boolean foreign = FOREIGN_SYMBOLS.matcher(all).matches();
        return foreign
                ? bare
                : bare.stream()
                        .map(cell -> cell.equals("X") || cell.equals("O") ? cell : ".")
                        .toList();
    }
}
