package dev.inarow.internal.logic.evaluation;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.PositionKey;
import dev.inarow.internal.board.Rules;
import java.util.List;
import java.util.stream.IntStream;

/** A board that stands on some base position, and steps out from there to whichever position a term names. */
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

    void setBase(MoveSequence moves) {
        keys.setUp(moves);
        basePly = moves.length();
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

    /** Goes to the base plus these moves, keeping what it can of its last trip. Tells whether all were legal. */
    boolean goTo(Slot[] moves) {
        int ply = basePly;
        for (Slot move : moves) {
            if (ply == board.ply() || board.moveAt(ply) != move.cell) {
                backTo(ply);
                if (board.status() != Board.PENDING) {
                    return true;
                }
                if (move.cell < 0 || !board.isLegal(move.cell)) {
                    return false;
                }
                keys.play(move.cell);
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

    /** Writes the whole position, so equal keys are equal positions. */
    void writeKey(long[] key) {
        keys.write(key);
    }
}
