package dev.inarow.internal.learning.grading;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.PositionKey;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.runtime.memory.KeyIndex;
import java.util.List;
import java.util.stream.IntStream;

/** Walks a game's positions, and numbers each by its exact key. */
final class PositionWalker {
    final Board board;
    final KeyIndex index;

    private final PositionKey keys;
    private final long[] key;

    PositionWalker(Rules rules, long maxPositions) {
        board = rules.newBoard();
        keys = new PositionKey(
                board, List.of(IntStream.range(0, rules.grid().size()).toArray()));
        key = new long[PositionKey.wordsFor(board)];
        index = new KeyIndex(key.length, maxPositions);
    }

    void play(int cell) {
        keys.play(cell);
    }

    void undo() {
        keys.undo();
    }

    void setUp(MoveSequence moves) {
        keys.setUp(moves);
    }

    /** Returns the position's number, a new one if need be; or {@link KeyIndex#NONE} if there are too many. */
    int number() {
        keys.write(key);
        return index.add(key);
    }
}
