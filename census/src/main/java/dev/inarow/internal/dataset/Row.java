package dev.inarow.internal.dataset;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** A selected position as bytes: its status, its cells and its moves. Rows sort by these, as UCI's file does. */
final class Row implements Comparable<Row> {
    private static final int OVERHEAD_BYTES = 48;

    private final byte[] bytes;
    private final int movesAt;

    Row(Board board, Columns columns) {
        movesAt = 1 + columns.cells.length;
        ByteBuffer out = ByteBuffer.allocate(movesAt + Character.BYTES * board.ply());
        out.put((byte) board.status());
        for (int cell : columns.cells) {
            out.put((byte) Columns.contentAt(board, cell));
        }
        for (int ply = 0; ply < board.ply(); ply++) {
            out.putChar((char) board.moveAt(ply));
        }
        bytes = out.array();
    }

    /** Takes what {@link #bytes} gave. */
    Row(byte[] bytes, int cells) {
        this.bytes = bytes;
        movesAt = 1 + cells;
    }

    /** Returns the memory that a row takes. */
    static long sizeFor(int cells, int ply) {
        return OVERHEAD_BYTES + 1L + cells + (long) Character.BYTES * ply;
    }

    byte[] bytes() {
        return bytes;
    }

    MoveSequence moves() {
        return MoveSequence.fromEmptyBoard(ByteBuffer.wrap(bytes, movesAt, bytes.length - movesAt)
                .asCharBuffer()
                .chars()
                .toArray());
    }

    long size() {
        return OVERHEAD_BYTES + (long) bytes.length;
    }

    @Override
    public int compareTo(Row other) {
        return Arrays.compareUnsigned(bytes, other.bytes);
    }
}
