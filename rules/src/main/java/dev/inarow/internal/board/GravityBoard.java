package dev.inarow.internal.board;

import dev.inarow.internal.geometry.Grid;
import java.util.Arrays;

/** A line board where a stone falls to the lowest free cell of its column. */
final class GravityBoard extends LineBoard {
    private final int columns;
    /** Past the last cell once a column is full. */
    private final int[] lowestFreeCell;

    private int fullColumns;

    GravityBoard(Rules rules) {
        super(rules);
        columns = rules.grid().columns();
        lowestFreeCell = new int[columns];
        Arrays.setAll(lowestFreeCell, column -> column);
    }

    @Override
    int started() {
        Arrays.setAll(lowestFreeCell, column -> column);
        fullColumns = 0;
        for (int i = 0; i < start().stoneCount(); i++) {
            replayed(start().cellAt(i), start().sideAt(i));
        }
        return super.started();
    }

    /** Returns where a stone dropped in this column lands, or {@link #NONE} if the column is full. */
    int landing(int column) {
        return lowestFreeCell[column] < stones.length ? lowestFreeCell[column] : NONE;
    }

    @Override
    int placed(int cell, int side) {
        replayed(cell, side);
        return super.placed(cell, side);
    }

    @Override
    void replayed(int cell, int side) {
        lowestFreeCell[cell % columns] = cell + columns;
        fullColumns += cell + columns >= stones.length ? 1 : 0;
    }

    @Override
    void removed(int cell) {
        lowestFreeCell[cell % columns] = cell;
        fullColumns -= cell + columns >= stones.length ? 1 : 0;
    }

    @Override
    boolean isPlayable(int cell) {
        return lowestFreeCell[cell % columns] == cell;
    }

    @Override
    String whyNotPlayable(int cell) {
        Grid grid = rules.grid();
        return grid.name(cell) + " has nothing under it; a stone in that column lands on "
                + grid.name(landing(cell % columns));
    }

    @Override
    int nextPlayable(int previous) {
        for (int column = previous == NONE ? 0 : previous % columns + 1; column < columns; column++) {
            if (landing(column) != NONE) {
                return landing(column);
            }
        }
        return NONE;
    }

    @Override
    int playableCount() {
        return columns - fullColumns;
    }
}
