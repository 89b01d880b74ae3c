package dev.inarow.internal.heuristic.playout;

import dev.inarow.internal.board.Board;

/** Plays any game on the referee's own {@link Board}. It is the slowest kind, and serves where no other does. */
final class BoardPlayout extends Playout {
    private final Board board;

    /**
     * Whether the empty cells are kept in a list, which needs all of them to be legal. Else the board lists the moves.
     */
    private final boolean listsCells;

    private final int[] free;
    private final int[] startFree;

    BoardPlayout(Board start) {
        super(start);
        board = start.rules().newBoard();
        board.setUp(start.sequence());
        listsCells = start.rules().isAnyEmptyCellLegal();
        startFree = listsCells ? board.legalMoves() : new int[0];
        free = startFree.clone();
    }

    @Override
    void restore() {
        while (board.ply() > startPly) {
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
        if (listsCells) {
            return free[choice];
        }
        int cell = Board.NONE;
        for (int steps = choice; steps >= 0; steps--) {
            cell = board.nextMove(cell);
        }
        return cell;
    }

    @Override
    public int take(int choice) {
        moves[ply] = cellOf(choice);
        if (listsCells) {
            free[choice] = free[choices() - 1];
        }
        board.play(moves[ply++]);
        return board.status();
    }
}
