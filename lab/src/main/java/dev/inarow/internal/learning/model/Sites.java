package dev.inarow.internal.learning.model;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.board.UltimateBoard;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * What an n-tuple network can look at. A <em>site</em> is a cell, which holds 0, X or O; under gravity it holds 1 more
 * once a stone can land there or has. Ultimate also has a site for each of its board's marks, and there the cells of a won
 * board all count as the winner's.
 */
final class Sites {
    private static final int IN_REACH = 1;

    private final int cells;
    private final int columns;
    private final boolean gravity;
    private final int smallBoards;
    private final int[][] touched;

    Sites(Rules rules) {
        Board board = rules.newBoard();
        cells = rules.grid().size();
        columns = rules.grid().columns();
        gravity = rules.hasGravity();
        smallBoards = board.markCount() / 2;
        touched = new int[cells][];
        if (board instanceof UltimateBoard ultimate) {
            for (int small = 0; small < smallBoards; small++) {
                int[] spots = spotsOf(ultimate, small);
                int[] all = IntStream.concat(Arrays.stream(spots), IntStream.range(cells, count()))
                        .toArray();
                Arrays.stream(spots).forEach(cell -> touched[cell] = all);
            }
        } else {
            Arrays.setAll(
                    touched,
                    cell -> gravity && cell + columns < cells ? new int[] {cell, cell + columns} : new int[] {cell});
        }
    }

    static int[] spotsOf(UltimateBoard board, int small) {
        return IntStream.range(0, board.markCount() / 2)
                .map(spot -> board.cellOf(small, spot))
                .toArray();
    }

    int count() {
        return cells + 2 * smallBoards;
    }

    int winnerSite(int small) {
        return cells + small;
    }

    int playableSite(int small) {
        return cells + smallBoards + small;
    }

    /** Returns the most that a site can hold. */
    int most(int site) {
        return gravity ? IN_REACH + Board.O : site < cells + smallBoards ? Board.O : 1;
    }

    /** Tells whether one of two sites must be filled before the other. */
    boolean areStacked(int site, int other) {
        return gravity && (site - other) % columns == 0;
    }

    /** Tells whether a move always changes its sites in the same way, as it does in all games but Ultimate. */
    boolean changeAlike() {
        return smallBoards == 0;
    }

    /** Where they do, returns what a move adds to one of the sites that it touches. */
    int change(int cell, int side, int site) {
        return site == cell ? side : IN_REACH;
    }

    /** Lists the sites that a move on this cell may change. */
    int[] touchedBy(int cell) {
        return touched[cell];
    }

    int content(Board board, int site) {
        if (site >= cells) {
            return board.mark(site - cells);
        }
        if (board instanceof UltimateBoard ultimate && ultimate.winnerOf(ultimate.boardOf(site)) != Board.EMPTY) {
            return ultimate.winnerOf(ultimate.boardOf(site));
        }
        boolean inReach = gravity && (site < columns || board.stoneAt(site - columns) != Board.EMPTY);
        return board.stoneAt(site) + (inReach ? IN_REACH : 0);
    }
}
