package dev.inarow.internal.heuristic.pattern;

import dev.inarow.internal.board.Board;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * The stones of a {@link PaddedGrid} along each of its four directions, at two bits a place. All the lines of a direction
 * lie end to end, with the margin between them, so one read of a long gets the places around any one.
 */
final class LineStones {
    /** What stands in the margin. Otherwise a place has a side or {@link Board#EMPTY}. */
    static final int EDGE = 3;

    static final int BITS = 2;

    /** A window has this many places before its centre, and at least as many after it. */
    static final int RADIUS = 12;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private final byte[] bits;

    /** By place and direction, the bit at which its window begins. */
    private final int[] windowStarts;

    LineStones(PaddedGrid padded) {
        windowStarts = new int[padded.places * CellPatterns.DIRECTIONS];
        bits = new byte[windowStarts.length * BITS / Byte.SIZE + 2 * Long.BYTES];
        int next = 0;
        for (int direction = 0; direction < CellPatterns.DIRECTIONS; direction++) {
            for (int first = 0; first < padded.steps[direction]; first++) {
                for (int place = first; place < padded.places; place += padded.steps[direction]) {
                    windowStarts[place * CellPatterns.DIRECTIONS + direction] = BITS * next++;
                    toggle(place, direction, padded.cellOfPlace[place] == Board.NONE ? EDGE : Board.EMPTY);
                }
            }
        }
    }

    /** Puts a stone on an empty place of one line, or takes it off again. Returns the window around it, as it is then. */
    long toggle(int place, int direction, int stone) {
        int start = windowStarts[place * CellPatterns.DIRECTIONS + direction];
        int shift = start & (Byte.SIZE - 1);
        long word = (long) LONGS.get(bits, start >> 3) ^ (long) stone << (RADIUS * BITS + shift);
        LONGS.set(bits, start >> 3, word);
        return word >>> shift;
    }
}
