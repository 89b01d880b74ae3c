package dev.inarow.internal.logic.evaluation;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.PositionKey;
import dev.inarow.internal.runtime.memory.KeyIndex;
import java.util.function.BooleanSupplier;

/** Takes a cursor's base through every position that play can reach, each once, depth first. */
final class Reachable {
    private static final int NODES_FOR_A_SHORTER_WITNESS = 200_000;

    private final Cursor cursor;
    private final WorkMeter meter;
    private final long bytes;
    private final long[] key;
    private int lastPly;

    Reachable(Cursor cursor, WorkMeter meter, long bytes) {
        this.cursor = cursor;
        this.meter = meter;
        this.bytes = bytes;
        key = new long[PositionKey.wordsFor(cursor.board)];
    }

    /** Stops on the first position that is wanted, and tells whether there was one. */
    boolean find(BooleanSupplier wanted) {
        lastPly = Integer.MAX_VALUE;
        return walk(wanted);
    }

    /** As {@link #find}, but looks a little further for a position with fewer stones, which is easier to take in. */
    boolean findShort(BooleanSupplier wanted) {
        MoveSequence[] shortest = new MoveSequence[1];
        long[] lastNode = {Long.MAX_VALUE};
        find(() -> {
            if (wanted.getAsBoolean()) {
                shortest[0] = cursor.base();
                lastPly = cursor.basePly() - 1;
                lastNode[0] = Math.min(lastNode[0], meter.nodes() + NODES_FOR_A_SHORTER_WITNESS);
            }
            return meter.nodes() > lastNode[0];
        });
        if (shortest[0] != null) {
            cursor.setBase(shortest[0]);
        }
        return shortest[0] != null;
    }

    private boolean walk(BooleanSupplier wanted) {
        KeyIndex seen = new KeyIndex(key.length, bytes / KeyIndex.bytesEach(key.length));
        cursor.setBase(MoveSequence.EMPTY_BOARD);
        int tried = Board.NONE;
        for (boolean isNew = true; ; ) {
            if (isNew && wanted.getAsBoolean()) {
                return true;
            }
            cursor.backTo(cursor.basePly());
            int cell = cursor.basePly() < lastPly ? cursor.board.nextMove(tried) : Board.NONE;
            if (cell == Board.NONE && cursor.basePly() == 0) {
                return false;
            }
            isNew = cell != Board.NONE && enter(cell, seen);
            tried = isNew ? Board.NONE : cursor.retreatBase();
        }
    }

    private boolean enter(int cell, KeyIndex seen) {
        meter.countNode();
        cursor.advanceBase(cell);
        cursor.writeKey(key);
        if (seen.contains(key)) {
            return false;
        }
        if (seen.isFull()) {
            throw new LimitReached(EvaluationResult.Limit.MEMORY);
        }
        seen.add(key);
        return true;
    }
}
