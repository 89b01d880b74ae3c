package dev.inarow.internal.logic.evaluation;

import dev.inarow.internal.board.Board;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A compiled position: some moves from a cursor's base. */
final class CompiledPosition {
    final Cursor cursor;

    /** How many quantifiers enclose the variable that is the base, its own included; 0 if none binds it. */
    final int baseDepth;

    final Slot[] moves;

    CompiledPosition(Cursor cursor, int baseDepth, Slot... moves) {
        this.cursor = cursor;
        this.baseDepth = baseDepth;
        this.moves = moves;
    }

    CompiledPosition then(List<Slot> more) {
        return new CompiledPosition(
                cursor,
                baseDepth,
                Stream.concat(Arrays.stream(moves), more.stream()).toArray(Slot[]::new));
    }

    CompiledPosition firstMoves(int count) {
        return new CompiledPosition(cursor, baseDepth, Arrays.copyOf(moves, count));
    }

    /** Returns how many quantifiers enclose the innermost variable in it. */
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
        return other instanceof CompiledPosition position
                && cursor == position.cursor
                && Arrays.equals(moves, position.moves);
    }

    @Override
    public int hashCode() {
        return List.of(cursor, List.of(moves)).hashCode();
    }
}
