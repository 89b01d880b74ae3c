package dev.inarow.internal.heuristic.playout;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.LegalMoveIndex;
import org.jspecify.annotations.Nullable;

/** Plays any game on the referee's own {@link Board}. It is the slowest kind, and serves where no other does. */
final class BoardPlayout extends Playout {
    private final Board board;

    /** Finds the moves where not every empty cell is legal. Otherwise it is null, and they are in {@link #free}. */
    private final @Nullable LegalMoveIndex index;

    private final int[] free;
    private final int[] startFree;

    BoardPlayout(Board start) {
        super(start);
        board = start.rules().newBoard();
        board.setUp(start.sequence());
        index = start.rules().isAnyEmptyCellLegal() ? null : LegalMoveIndex.of(board);
        startFree = index == null ? board.legalMoves() : new int[0];
        free = startFree.clone();
    }

    @Override
    void restore() {
        while (board.turnPly() > startPly) {
            if (index != null) {
                index.undone(board.moveAt(board.ply() - 1));
            }
            board.undo();
        }
        System.arraycopy(startFree, 0, free, 0, free.length);
    }

    @Override
    void save() {
        System.arraycopy(free, 0, startFree, 0, free.length);
    }

    @Override
    public int choices() {
        return board.moveCount();
    }

    @Override
    public int cellOf(int choice) {
        return index == null ? free[choice] : index.get(choice);
    }

    @Override
    public int take(int choice) {
        int cell = cellOf(choice);
        moves[ply++] = cell;
        if (index == null) {
            free[choice] = free[choices() - 1];
        } else {
            index.played(cell);
        }
        board.play(cell);
        return board.status();
    }
}
