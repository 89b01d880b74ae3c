package dev.inarow.internal.logic.evaluation;

import dev.inarow.internal.board.Board;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A compiled position: some moves from a cursor's base. */
final class CompiledPosition {
    final Cursor cursor;

    /** As for a {@link Slot}: 0 unless the base is a quantified position. */
    final int baseDepth;

    final Slot[] moves;

    CompiledPosition(Cursor cursor, int baseDepth, Slot... moves) {
        this.cursor = cursor;
        this.baseDepth = baseDepth;
        this.moves = moves;
    }

    CompiledPosition then(Slot move) {
        Slot[] longer = Arrays.copyOf(moves, moves.length + 1);
        longer[moves.length] = move;
        return new CompiledPosition(cursor, baseDepth, longer);
    }

    CompiledPosition firstMoves(int count) {
        return new CompiledPosition(cursor, baseDepth, Arrays.copyOf(moves, count));
    }

    /** Returns that of the innermost variable in it. */
    int depth() {
        return Math.max(
                baseDepth,
                Arrays.stream(moves).mapToInt(move -> move.depth).max().orElse(0));
    }

    /** Returns a board that shows the position until the cursor next moves; null if a move on the way is illegal. */
    @Nullable
    Board board() {
        return cursor.goTo(moves) ? cursor.board : null;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof CompiledPosition route && cursor == route.cursor && Arrays.equals(moves, route.moves);
    }

    @Override
    public int hashCode() {
        return List.of(cursor, List.of(moves)).hashCode();
    }
}
