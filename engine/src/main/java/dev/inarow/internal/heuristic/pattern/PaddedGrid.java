package dev.inarow.internal.heuristic.pattern;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.geometry.Grid;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A board with a margin all round, so that a walk along a line never has to test for the edge (a mailbox board). An
 * index into it is a <em>place</em>, as opposed to the game's <em>cell</em>. One row's right margin is the next one's
 * left.
 */
public final class PaddedGrid {
    static final int MARGIN = 6;

    public final int places;
    public final int[] placeOfCell;

    /** {@link Board#NONE} in the margin. */
    public final int[] cellOfPlace;

    /** What to add to a place to reach the next, in each of the four directions. */
    public final int[] steps;

    /** Offsets to the places that a stone makes candidate moves: those within two, or three along a line. */
    final int[] vicinity;

    /** Numbers the places so that the difference of two numbers tells the columns and the rows between them. */
    private final int[] offsetCodes;

    private final byte[] distanceCodes;

    PaddedGrid(Grid grid) {
        int width = grid.columns() + MARGIN;
        places = width * (grid.rows() + 2 * MARGIN) + 2 * MARGIN;
        steps = new int[] {1, width, width + 1, width - 1};
        int span = 2 * grid.columns() - 1;
        offsetCodes = new int[places];
        distanceCodes = new byte[span * (2 * grid.rows() - 1)];
        for (int i = 0; i < distanceCodes.length; i++) {
            int across = Math.min(7, Math.abs(i % span - span / 2));
            distanceCodes[i] = (byte) (across << 3 | Math.min(7, Math.abs(i / span - grid.rows() + 1)));
        }
        placeOfCell = new int[grid.size()];
        cellOfPlace = new int[places];
        Arrays.fill(cellOfPlace, Board.NONE);
        for (int cell = 0; cell < grid.size(); cell++) {
            int column = grid.coordinate(cell, 0);
            int row = grid.coordinate(cell, 1);
            placeOfCell[cell] = (row + MARGIN) * width + column + MARGIN;
            offsetCodes[placeOfCell[cell]] = row * span + column;
            cellOfPlace[placeOfCell[cell]] = cell;
        }
        IntStream square = IntStream.range(0, 25).map(i -> (i / 5 - 2) * width + i % 5 - 2);
        vicinity = IntStream.concat(square, Arrays.stream(steps).flatMap(step -> IntStream.of(3 * step, -3 * step)))
                .toArray();
    }

    int longestStep() {
        return steps[2];
    }

    /** Returns how far apart two places are along each axis, up to 7, as the two digits of a number to base 8. */
    int distanceCode(int place, int other) {
        return distanceCodes[offsetCodes[place] - offsetCodes[other] + distanceCodes.length / 2];
    }
}
