package dev.inarow.game;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.LegalMoveIndex;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The one mutable board behind all positions that grew from the same start. It walks to whichever of them is asked a
 * question, so a move costs the same on any size of board, where a copy for each position would not.
 */
final class SharedBoard {
    private final Board board;
    private final Position first;
    private Position shown;

    /** Made when it is first needed, and from then on kept in step with the board. */
    private @Nullable LegalMoveIndex index;

    SharedBoard(Board board, Position start) {
        this.board = board;
        first = start;
        shown = start;
    }

    Position first() {
        return first;
    }

    synchronized <T> T at(Position position, Function<Board, T> question) {
        walkTo(position);
        return question.apply(board);
    }

    /** Makes a legal move from the position that the board shows. Call it only inside {@link #at}. */
    synchronized Position advance(int cell) {
        play(cell);
        shown = new Position(shown, board);
        return shown;
    }

    synchronized int legalMoveAt(Position position, int rank) {
        walkTo(position);
        if (index == null) {
            index = LegalMoveIndex.of(board);
        }
        return index.get(rank);
    }

    synchronized Position shown() {
        return shown;
    }

    @SuppressWarnings("ReferenceEquality") // Equal positions may have come by different moves.
    private void walkTo(Position target) {
        if (shown == target) {
            return;
        }
        Position fork = target;
        while (shown != fork) {
            if (shown.ply() >= fork.ply()) {
                undo();
                shown = shown.undo();
            } else {
                fork = fork.undo();
            }
        }
        for (int cell : target.movesSince(fork.ply())) {
            play(cell);
        }
        shown = target;
    }

    private void play(int cell) {
        board.play(cell);
        if (index != null) {
            index.played(cell);
        }
    }

    private void undo() {
        if (index != null) {
            index.undone(board.moveAt(board.ply() - 1));
        }
        board.undo();
    }
}
