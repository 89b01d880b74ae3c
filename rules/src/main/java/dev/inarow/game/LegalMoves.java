package dev.inarow.game;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.DistinctMoves;
import java.util.AbstractList;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The legal moves of a position. A long list is written out only when a second move is asked for, so picking one at
 * random does not cost the size of the board.
 */
final class LegalMoves extends AbstractList<Cell> implements DistinctMoves {
    private static final int MAX_LISTED_AT_ONCE = 64;

    private final Position position;
    private final SharedBoard shared;
    private final int size;
    private volatile int @Nullable [] listed;

    /** Threads may race for it, since both ways give the same move. */
    private boolean askedBefore;

    /** The board must show the position. */
    LegalMoves(Position position, SharedBoard shared, Board board) {
        this.position = position;
        this.shared = shared;
        size = board.moveCount();
        listed = size <= MAX_LISTED_AT_ONCE ? board.legalMoves() : null;
    }

    @Override
    public Cell get(int index) {
        return new Cell(position.game().rules().grid(), cellAt(Objects.checkIndex(index, size)));
    }

    private int cellAt(int index) {
        int[] cells = listed;
        if (cells == null) {
            if (!askedBefore) {
                askedBefore = true;
                return shared.legalMoveAt(position, index);
            }
            cells = shared.at(position, Board::legalMoves);
            listed = cells;
        }
        return cells[index];
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public boolean contains(@Nullable Object move) {
        return listed == null ? move instanceof Cell cell && position.isLegal(cell) : super.contains(move);
    }
}
