package dev.inarow.internal.playout;

import dev.inarow.internal.board.Board;

/** Plays any game on its make/undo board. It walks the legal moves at each turn, so it is the slowest kind. */
final class BoardPlayout extends Playout {
    private final Board board;

    BoardPlayout(Board start) {
        super(start);
        board = start.rules().newBoard();
        board.setUp(start.moves());
    }

    @Override
    void restore() {
        while (board.ply() > startPly) {
            board.undo();
        }
    }

    @Override
    void save() {}

    @Override
    public int choices() {
        return board.moveCount();
    }

    @Override
    public int cellOf(int choice) {
        int cell = Board.NONE;
        for (int steps = choice; steps >= 0; steps--) {
            cell = board.nextMove(cell);
        }
        return cell;
    }

    @Override
    public int take(int choice) {
        moves[ply] = cellOf(choice);
        board.play(moves[ply++]);
        return board.status();
    }
}
