package dev.inarow.internal.logic.evaluation;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.PositionKey;
import dev.inarow.internal.board.Rules;
import java.util.List;
import java.util.stream.IntStream;

/** A make/undo board that holds a base position, and plays on from there to whichever position a term names. */
final class Cursor {
    /** The one move of a finished game, which changes nothing. */
    static final int NO_MOVE = -2;

    final Board board;

    private final PositionKey keys;
    private int basePly;

    Cursor(Rules rules) {
        board = rules.newBoard();
        keys = new PositionKey(
                board, List.of(IntStream.range(0, rules.grid().size()).toArray()));
    }

    /** Takes back and plays only the moves in which the board differs, since a recursive call changes just a few. */
    void setBase(MoveSequence moves) {
        if (!board.start().equals(moves.start())) {
            keys.setUp(MoveSequence.from(moves.start()));
        }
        backTo(board.movesSharedWith(moves));
        while (board.ply() < moves.length()) {
            keys.play(moves.moveAt(board.ply()));
        }
        basePly = moves.length();
    }

    /** Goes back to the base, and returns it. */
    MoveSequence base() {
        backTo(basePly);
        return board.sequence();
    }

    /** A finished game's move and one of Ultimate's small boards are no cell that could be played. */
    static boolean isLegal(Board board, int cell) {
        return cell >= 0 && cell < board.rules().grid().size() && board.isLegal(cell);
    }

    int basePly() {
        return basePly;
    }

    void advanceBase(int cell) {
        keys.play(cell);
        basePly++;
    }

    /** Returns the move taken back. */
    int retreatBase() {
        backTo(--basePly + 1);
        int cell = board.moveAt(basePly);
        keys.undo();
        return cell;
    }

    /** Goes to the base plus these moves, keeping those that are on the board already. Tells whether all were legal. */
    boolean goTo(Slot[] moves) {
        int ply = basePly;
        for (Slot move : moves) {
            if (ply == board.ply() || board.moveAt(ply) != move.value) {
                backTo(ply);
                if (board.status() != Board.PENDING) {
                    return true;
                }
                if (!isLegal(board, move.value)) {
                    return false;
                }
                keys.play(move.value);
            }
            ply++;
        }
        backTo(ply);
        return true;
    }

    void backTo(int ply) {
        while (board.ply() > ply) {
            keys.undo();
        }
    }

    /** Tells apart positions with equal keys, as a set-up may have the stones of ordinary play and another turn. */
    int turnShift() {
        return board.start().turnShift();
    }

    /** Writes the whole position but for its {@link #turnShift}. */
    void writeKey(long[] key) {
        keys.write(key);
    }
}
