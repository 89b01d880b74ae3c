package dev.inarow.internal.learning.model;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.board.UltimateBoard;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The inputs of an n-tuple network. Each cell is one, and holds 0 (empty), 1 (X) or 2 (O). Under gravity a cell holds 0
 * (out of reach), 1 (playable), 2 (X) or 3 (O). Ultimate adds two inputs for each small board, its winner and whether it
 * may be played, and there the cells of a won board all count as the winner's.
 */
final class TupleInputs {
    private static final int REACHABLE = 1;

    private final int cells;
    private final int columns;
    private final boolean gravity;
    private final int smallBoards;
    private final int[][] touched;

    TupleInputs(Rules rules) {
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

    int winnerInput(int small) {
        return cells + small;
    }

    int playableInput(int small) {
        return cells + smallBoards + small;
    }

    /** Returns the most that an input can hold. */
    int maxContent(int input) {
        return gravity ? REACHABLE + Board.O : input < cells + smallBoards ? Board.O : 1;
    }

    /** Returns the side whose stone a cell's content stands for, or {@link Board#EMPTY}. */
    int stoneIn(int content) {
        return gravity ? Math.max(Board.EMPTY, content - REACHABLE) : content;
    }

    /** Tells whether one of two inputs must be filled before the other. */
    boolean areStacked(int input, int other) {
        return gravity && (input - other) % columns == 0;
    }

    /** Tells whether a move always changes its inputs in the same way, as it does in all games but Ultimate. */
    boolean haveFixedChanges() {
        return smallBoards == 0;
    }

    /** Given {@link #haveFixedChanges}, returns what a move adds to one of the inputs that it touches. */
    int change(int cell, int side, int input) {
        return input == cell ? side : REACHABLE;
    }

    /** Lists the inputs that a move on this cell may change. */
    int[] touchedBy(int cell) {
        return touched[cell];
    }

    int content(Board board, int input) {
        if (input >= cells) {
            return board.mark(input - cells);
        }
        if (board instanceof UltimateBoard ultimate && ultimate.winnerOf(ultimate.boardOf(input)) != Board.EMPTY) {
            return ultimate.winnerOf(ultimate.boardOf(input));
        }
        boolean isReachable = gravity && (input < columns || board.stoneAt(input - columns) != Board.EMPTY);
        return board.stoneAt(input) + (isReachable ? REACHABLE : 0);
    }
}
