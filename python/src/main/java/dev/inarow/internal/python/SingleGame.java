package dev.inarow.internal.python;

import dev.inarow.game.Position;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.bridge.Bridge;

/** One game, shown to X in row 0 of a batch and to O in row 1. A step is one call from Python. For one thread. */
public final class SingleGame {
    public final ObservationBatch batch;

    private final ObservationLayout layout;
    private final Board board;

    public SingleGame(ObservationLayout layout) {
        this.layout = layout;
        board = layout.rules.newBoard();
        batch = new ObservationBatch(layout, 2);
        show();
    }

    /** Goes to a position, and returns as {@link #step} does. */
    public int reset(MoveSequence position) {
        board.setUp(position);
        return show();
    }

    /** Plays an action. Returns twice the {@link Board#status}, plus 1 if O is to move. */
    public int step(long action) {
        board.play(layout.actions.legalCellOf(board, action));
        return show();
    }

    public Position position() {
        return Bridge.positionOf(layout.game, board.sequence());
    }

    private int show() {
        batch.write(0, board, Board.X);
        batch.write(1, board, Board.O);
        return 2 * board.status() + board.toMove() - Board.X;
    }
}
