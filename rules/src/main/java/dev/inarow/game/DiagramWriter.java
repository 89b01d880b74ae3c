package dev.inarow.game;

import dev.inarow.internal.geometry.Grid;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Lays out the text of a {@link BoardDiagram}. */
final class DiagramWriter {
    private static final int PAGE_WIDTH = 100;
    private static final String BETWEEN_LAYERS = "   ";

    private final Position position;
    private final Game game;
    private final BoardDiagram.Style style;
    private final Map<Cell, String> labels;
    private final Set<Cell> winning = new HashSet<>();
    private final Map<Cell, Foul> forbidden;
    private final int columns;
    private final int rows;
    /** The size of Ultimate's small boards; of the whole board elsewhere. */
    private final int blockColumns;

    private final int blockRows;
    private final int cellWidth;
    private final int margin;

    DiagramWriter(Position position, Map<Cell, String> labels, BoardDiagram.Style style) {
        this.position = position;
        this.style = style;
        this.labels = labels;
        game = position.game();
        columns = game.shape().get(0);
        rows = game.shape().get(1);
        List<Cell> boards = game.boards();
        blockColumns =
                boards.isEmpty() ? columns : boards.get(boards.size() - 1).column() + 1;
        blockRows = boards.isEmpty() ? rows : boards.size() / blockColumns;
        int longestLabel =
                labels.values().stream().mapToInt(String::length).max().orElse(0);
        // An odd width has a middle for the stone.
        cellWidth =
                Math.max(3, Math.max(longestLabel + 2, String.valueOf(columns).length() + 1)) | 1;
        margin = String.valueOf(rows).length() + 2;
        position.winningLines().forEach(winning::addAll);
        forbidden = position.forbidden();
    }

    String draw() {
        int layers = game.cells().size() / (columns * rows);
        int abreast = Math.max(1, PAGE_WIDTH / (layerWidth() + BETWEEN_LAYERS.length()));
        // In four dimensions and more, a row of layers should not straddle a step of the fourth.
        abreast = layers > 1 ? Math.min(abreast, game.shape().get(2)) : 1;
        StringBuilder picture = new StringBuilder();
        for (int first = 0; first < layers; first += abreast) {
            List<List<String>> band = new ArrayList<>();
            for (int layer = first; layer < Math.min(layers, first + abreast); layer++) {
                band.add(drawLayer(layer * columns * rows));
            }
            for (int line = 0; line < band.get(0).size(); line++) {
                int index = line;
                List<String> pieces =
                        band.stream().map(layer -> layer.get(index)).toList();
                picture.append(String.join(BETWEEN_LAYERS, pieces).stripTrailing())
                        .append('\n');
            }
            picture.append('\n');
        }
        return picture.append(game.boards().isEmpty() ? listForbidden() : drawWonBoards())
                .toString();
    }

    private int layerWidth() {
        return margin + columns * cellWidth;
    }

    private List<String> drawLayer(int firstCell) {
        List<String> lines = new ArrayList<>();
        if (game.shape().size() > 2) {
            String name = game.cells().get(firstCell).toString();
            lines.add(style.faint(centred(name.substring(name.indexOf('.')), layerWidth() - margin, margin)));
        }
        for (int row = rows - 1; row >= 0; row--) {
            int rowStart = firstCell + row * columns;
            String digits = (row + 1) + " ";
            String number = style.faint(" ".repeat(Math.max(0, margin - digits.length())) + digits);
            lines.add(number + across("|", column -> drawCell(game.cells().get(rowStart + column))));
            if (row > 0 && row % blockRows == 0) {
                lines.add(" ".repeat(margin) + across("+", column -> style.faint("-".repeat(cellWidth))));
            }
        }
        if (!position.wonBoards().isEmpty()) {
            addBoardOfBoards(lines);
        }
        lines.add(footer(Grid::columnName));
        if (game.hasGravity()) {
            lines.add(footer(column -> String.valueOf(column + 1)));
        }
        return lines;
    }

    /** Draws Ultimate's board of boards, small, at the top right. A drawn board is {@code =}. */
    private void addBoardOfBoards(List<String> lines) {
        Map<Cell, Side> won = position.wonBoards();
        for (int row = 0; row < blockRows; row++) {
            String marks = game.boards().subList(row * blockColumns, (row + 1) * blockColumns).stream()
                    .map(board ->
                            won.containsKey(board) ? nameOf(won.get(board)) : style.faint(isFull(board) ? "=" : "."))
                    .collect(Collectors.joining(" "));
            int line = blockRows - 1 - row;
            lines.set(line, lines.get(line) + BETWEEN_LAYERS + marks);
        }
    }

    private boolean isFull(Cell board) {
        return IntStream.range(0, blockColumns * blockRows)
                .mapToObj(at -> game.cell(
                        board.column() * blockColumns + at % blockColumns, board.row() * blockRows + at / blockColumns))
                .allMatch(cell -> position.stoneAt(cell).isPresent());
    }

    private String footer(IntFunction<String> name) {
        return " ".repeat(margin) + across(" ", column -> style.faint(centred(name.apply(column), cellWidth, 0)));
    }

    private String across(String divider, IntFunction<String> piece) {
        StringBuilder line = new StringBuilder();
        for (int column = 0; column < columns; column++) {
            line.append(column > 0 && column % blockColumns == 0 ? style.faint(divider) : "")
                    .append(piece.apply(column));
        }
        return line.toString();
    }

    private String drawCell(Cell cell) {
        Optional<Side> stone = position.stoneAt(cell);
        if (stone.isPresent()) {
            boolean last = position.ply() > 0 && position.undo().stoneAt(cell).isEmpty();
            String side = stone.get().toString();
            String mark = winning.contains(cell) ? "[" + side + "]" : last ? "(" + side + ")" : side;
            return style.stone(stone.get(), centred(mark, cellWidth, 0));
        }
        String label = labels.get(cell);
        if (label != null) {
            return style.label(cell, centred(label, cellWidth, 0));
        }
        if (forbidden.containsKey(cell)) {
            return centred("#", cellWidth, 0);
        }
        boolean sentHere = marksPlayable() && position.isLegal(cell);
        return sentHere ? centred("*", cellWidth, 0) : style.faint(centred(".", cellWidth, 0));
    }

    private boolean marksPlayable() {
        return !game.boards().isEmpty()
                && (position.ply() > 0 || position.isFromSetUp())
                && !position.isOver()
                && labels.isEmpty();
    }

    private String listForbidden() {
        return forbidden.isEmpty()
                ? ""
                : forbidden.entrySet().stream()
                        .map(point -> point.getKey() + " (" + point.getValue() + ")")
                        .collect(Collectors.joining(", ", "Forbidden to " + nameOf(Side.X) + " (#): ", ".\n"));
    }

    private String cellsOf(Cell board) {
        int column = board.column() * blockColumns;
        int row = board.row() * blockRows;
        return board + " (cells " + game.cell(column, row) + " to "
                + game.cell(column + blockColumns - 1, row + blockRows - 1) + ")";
    }

    private String drawWonBoards() {
        StringBuilder text = new StringBuilder(marksPlayable() ? "A * marks a legal move.\n" : "");
        Map<Cell, Side> won = position.wonBoards();
        for (Side side : Side.values()) {
            List<String> boards = won.keySet().stream()
                    .filter(board -> won.get(board) == side)
                    .map(this::cellsOf)
                    .toList();
            if (!boards.isEmpty()) {
                text.append("Boards won by " + nameOf(side) + ": " + String.join(", ", boards) + "\n");
            }
        }
        return text.toString();
    }

    private String nameOf(Side side) {
        return style.stone(side, side.name());
    }

    private static String centred(String text, int width, int indent) {
        int spare = Math.max(0, width - text.length());
        return " ".repeat(indent + (spare + 1) / 2) + text + " ".repeat(spare / 2);
    }
}
