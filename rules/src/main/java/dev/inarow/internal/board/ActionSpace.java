package dev.inarow.internal.board;

import dev.inarow.input.InputException;
import java.util.stream.IntStream;

/**
 * Numbers a game's moves as reinforcement learning does. Under gravity an action is a column, and otherwise it is a cell
 * in reading order: from the top left, and in a cube one layer after another. Immutable.
 */
public final class ActionSpace {
    private final boolean gravity;
    private final int columns;
    private final int[] readingOrder;

    public ActionSpace(Rules rules) {
        gravity = rules.hasGravity();
        columns = rules.grid().columns();
        int rows = rules.grid().rows();
        readingOrder = IntStream.range(0, rules.grid().size())
                .map(cell -> cell + (rows - 1 - 2 * (cell / columns % rows)) * columns)
                .toArray();
    }

    /** Counts the actions, legal or not. */
    public int size() {
        return gravity ? columns : readingOrder.length;
    }

    /** Returns a cell's place in reading order. That only flips the rows, so it also turns a place into its cell. */
    public int flipped(int cell) {
        return readingOrder[cell];
    }

    public int actionOf(int cell) {
        return gravity ? cell % columns : readingOrder[cell];
    }

    /** Returns the cell that the action would play, legal or not. A full column gives its top cell. */
    public int cellOf(Board board, int action) {
        if (board instanceof GravityBoard falling) {
            int landing = falling.landing(action);
            return landing == Board.NONE ? readingOrder[action] : landing;
        }
        return readingOrder[action];
    }

    /** Writes 1 for each legal action, and 0 for the others. */
    public void writeMask(Board board, byte[] mask) {
        for (int action = 0; action < mask.length; action++) {
            mask[action] = (byte) (board.isLegal(cellOf(board, action)) ? 1 : 0);
        }
    }

    /**
     * Returns the cell that the action plays.
     *
     * @throws InputException if there is no such action, or it is not legal
     */
    public int legalCellOf(Board board, long action) {
        if (action < 0 || action >= size()) {
            throw new InputException("There is no action " + action + ": they are 0 to " + (size() - 1) + ".");
        }
        int cell = cellOf(board, (int) action);
        if (!board.isLegal(cell)) {
            throw new InputException("Action " + action + " is not legal: "
                    + board.objectionTo(cell).orElseThrow() + ".");
        }
        return cell;
    }
}
