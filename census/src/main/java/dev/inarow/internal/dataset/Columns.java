package dev.inarow.internal.dataset;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.board.UltimateBoard;
import dev.inarow.internal.geometry.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Turns a position into a table's columns. The cells come in the order of the UCI data sets: row by row from the top, or
 * with gravity column by column from the bottom.
 */
final class Columns {
    /** In the order in which rows are sorted. */
    static final List<String> CONTENTS = List.of("x", "o", "b");

    final int[] cells;

    private final Rules rules;

    Columns(Rules rules) {
        this.rules = rules;
        Grid grid = rules.grid();
        int columns = grid.columns();
        int rows = grid.rows();
        cells = new int[grid.size()];
        Arrays.setAll(
                cells,
                index -> rules.hasGravity()
                        ? index % rows * columns + index / rows
                        : index + (rows - 1 - 2 * (index / columns % rows)) * columns);
    }

    /** Returns the place of a cell's content in {@link #CONTENTS}. */
    static int contentAt(Board board, int cell) {
        return (board.stoneAt(cell) + 2) % CONTENTS.size();
    }

    /** From each column's name to its values. Ultimate's stones do not tell which board is next. */
    Map<String, List<String>> domains() {
        Map<String, List<String>> domains = new LinkedHashMap<>();
        Arrays.stream(cells).forEach(cell -> domains.put(rules.grid().name(cell), CONTENTS));
        if (rules.hasSmallBoards()) {
            domains.put(
                    "next",
                    IntStream.range(Board.NONE, rules.geometry().grid().size())
                            .mapToObj(this::boardName)
                            .toList());
        }
        return domains;
    }

    List<String> valuesOf(Board board) {
        List<String> values = new ArrayList<>(cells.length + 2);
        for (int cell : cells) {
            values.add(CONTENTS.get(contentAt(board, cell)));
        }
        if (board instanceof UltimateBoard ultimate) {
            values.add(boardName(board.status() == Board.PENDING ? ultimate.target() : Board.NONE));
        }
        return values;
    }

    private String boardName(int board) {
        return board == Board.NONE ? "any" : rules.geometry().grid().name(board);
    }
}
