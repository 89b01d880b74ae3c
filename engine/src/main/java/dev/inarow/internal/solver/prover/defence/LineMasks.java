package dev.inarow.internal.solver.prover.defence;

/**
 * One side's live lines in a {@link MaskLayout}. {@link #low} and {@link #high} are the set of them, a bit for each.
 * {@link #list} works the other fields out from that set.
 */
final class LineMasks {
    long low;
    long high;

    /** For each listed line, the empty cells that it needs. */
    final long[] cells = new long[2 * Long.SIZE];

    int count;

    /** The cells that complete a line. */
    long winning;

    /** The cells of all the lines. */
    long span;

    boolean isEmpty() {
        return (low | high) == 0;
    }

    void copy(LineMasks other) {
        low = other.low;
        high = other.high;
    }

    /** Drops the lines through a cell that the opponent has taken. */
    void blockAt(MaskLayout layout, int cell) {
        low &= ~layout.lowLinesThrough[cell];
        high &= ~layout.highLinesThrough[cell];
    }

    /**
     * After an own stone, drops each line that needs all that a line through the stone needs: it can never be filled
     * first.
     */
    void dropSupersets(MaskLayout layout, int cell, long empty) {
        long lowThrough = low & layout.lowLinesThrough[cell];
        long highThrough = high & layout.highLinesThrough[cell];
        for (long lines = lowThrough; lines != 0; lines &= lines - 1) {
            dropHolders(layout, layout.lineCells[Long.numberOfTrailingZeros(lines)] & empty);
        }
        for (long lines = highThrough; lines != 0; lines &= lines - 1) {
            dropHolders(layout, layout.lineCells[Long.SIZE + Long.numberOfTrailingZeros(lines)] & empty);
        }
        low |= lowThrough;
        high |= highThrough;
    }

    private void dropHolders(MaskLayout layout, long needed) {
        long lowHolders = -1;
        long highHolders = -1;
        for (long rest = needed; rest != 0; rest &= rest - 1) {
            lowHolders &= layout.lowLinesThrough[Long.numberOfTrailingZeros(rest)];
            highHolders &= layout.highLinesThrough[Long.numberOfTrailingZeros(rest)];
        }
        low &= ~lowHolders;
        high &= ~highHolders;
    }

    void list(MaskLayout layout, long empty) {
        count = 0;
        winning = 0;
        span = 0;
        list(layout.lineCells, low, 0, empty);
        list(layout.lineCells, high, Long.SIZE, empty);
    }

    private void list(long[] lineCells, long lines, int first, long empty) {
        for (long rest = lines; rest != 0; rest &= rest - 1) {
            long needed = lineCells[first + Long.numberOfTrailingZeros(rest)] & empty;
            cells[count++] = needed;
            span |= needed;
            winning |= (needed & (needed - 1)) == 0 ? needed : 0;
        }
    }
}
