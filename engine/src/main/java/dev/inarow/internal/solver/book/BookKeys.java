package dev.inarow.internal.solver.book;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.PositionKey;
import dev.inarow.internal.board.Rules;

/** A board, for one thread, that gives each position's key as a book stores it. */
public final class BookKeys {

    private final Board board;
    private final PositionKey keys;
    private final long[] words;

    public BookKeys(Rules rules) {
        board = rules.newBoard();
        keys = new PositionKey(board, rules.symmetries().standard());
        words = new long[PositionKey.wordsFor(board)];
    }

    static int lengthFor(Board board) {
        return (PositionKey.bitsFor(board) + Byte.SIZE - 1) / Byte.SIZE;
    }

    /** Only to look at: moves go through this class. */
    Board board() {
        return board;
    }

    void setUp(MoveSequence moves) {
        keys.setUp(moves);
    }

    void play(int cell) {
        keys.play(cell);
    }

    void undo() {
        keys.undo();
    }

    byte[] key() {
        keys.write(words);
        byte[] key = new byte[lengthFor(board)];
        for (int i = 0; i < key.length; i++) {
            key[i] = (byte) (words[i / Long.BYTES] >>> (Byte.SIZE * (i % Long.BYTES)));
        }
        return key;
    }
}
