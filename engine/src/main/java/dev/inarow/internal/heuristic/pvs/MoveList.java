package dev.inarow.internal.heuristic.pvs;

import dev.inarow.internal.board.Board;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Moves with their <em>priorities</em>: the higher, the sooner a move is tried. A search mostly needs only the first
 * few, so {@link #pick} runs one step of a selection sort at a time. An entry is an int, with the priority above the
 * cell.
 */
public final class MoveList {
    /** A move that is e times as likely to be the best has this much more priority. */
    public static final int PER_LOGIT = 256;

    private static final int CELL_BITS = 16;
    private static final int CELL_MASK = (1 << CELL_BITS) - 1;

    private int[] entries = new int[64];
    private int size;

    public void clear() {
        size = 0;
    }

    public void add(int cell, int priority) {
        if (size == entries.length) {
            entries = Arrays.copyOf(entries, 2 * size);
        }
        entries[size++] = entry(cell, priority);
    }

    void retain(BitSet cells) {
        int kept = 0;
        for (int index = 0; index < size; index++) {
            if (cells.get(cell(index))) {
                entries[kept++] = entries[index];
            }
        }
        size = kept;
    }

    public int size() {
        return size;
    }

    public int cell(int index) {
        return entries[index] & CELL_MASK;
    }

    /** Returns -1 if the cell is not listed. */
    public int indexOf(int cell) {
        int index = size - 1;
        while (index >= 0 && cell(index) != cell) {
            index--;
        }
        return index;
    }

    public int priority(int index) {
        return entries[index] >> CELL_BITS;
    }

    public void raise(int index, int bonus) {
        entries[index] = entry(cell(index), priority(index) + bonus);
    }

    /** Swaps the best of the moves from index {@code rank} on to that index, and returns its cell. */
    public int pick(int rank) {
        int best = rank;
        int bestEntry = entries[rank];
        for (int i = rank + 1; i < size; i++) {
            if (entries[i] > bestEntry) {
                best = i;
                bestEntry = entries[i];
            }
        }
        entries[best] = entries[rank];
        entries[rank] = bestEntry;
        return bestEntry & CELL_MASK;
    }

    /** Swaps this cell to index 0, if it is listed. */
    void putFirst(int cell) {
        int index = cell == Board.NONE ? -1 : indexOf(cell);
        if (index > 0) {
            int entry = entries[index];
            entries[index] = entries[0];
            entries[0] = entry;
        }
    }

    private static int entry(int cell, int priority) {
        return Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, priority)) << CELL_BITS | cell;
    }
}
