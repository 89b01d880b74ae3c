package dev.inarow.internal.split;

import dev.inarow.internal.lines.Zone;
import dev.inarow.internal.proof.Piece;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * What one search made of a question.
 *
 * @param moves if it is too hard, those to try, best first; else a move with which the side to move succeeds, if one was wanted
 * @param levels each cell's level in the zone of the piece, or 0 for none; empty where the game has no zones
 * @param steps a {@link Piece}'s; empty if none was written
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
record Part(Question question, Verdict verdict, long nodes, int[] moves, byte[] levels, int lastSymmetry, byte[] steps)
        implements Serializable {
    /** In the order of their numbers in a file. */
    enum Verdict {
        TOO_HARD,
        ATTACKER_WINS,
        DEFENDER_HOLDS
    }

    private static final int FIXED_BYTES = 2 + Long.BYTES + 5 * Integer.BYTES;

    static Part tooHard(Question question, long nodes, int[] bestFirst) {
        return new Part(question, Verdict.TOO_HARD, nodes, bestFirst, new byte[0], 0, new byte[0]);
    }

    /** A zone tells only which stones it bears, so its levels are read off by lowering them. */
    static byte[] levelsOf(Zone zone, int cells) {
        byte[] levels = new byte[cells];
        Zone lowered = zone;
        for (int level = 1; level < Byte.MAX_VALUE; level++) {
            for (int cell = 0; cell < cells; cell++) {
                levels[cell] = levels[cell] == 0 && !lowered.bearsStoneOn(cell) ? (byte) level : levels[cell];
            }
            lowered = new Zone(cells).include(lowered, true);
        }
        return levels;
    }

    /** Puts its levels on a zone, and returns that. */
    Zone limit(Zone zone) {
        for (int cell = 0; cell < levels.length; cell++) {
            if (levels[cell] > 0) {
                zone.limit(cell, levels[cell]);
            }
        }
        return zone;
    }

    Piece piece() {
        return new Piece(steps, lastSymmetry);
    }

    @SuppressWarnings("EnumOrdinal") // The order is part of the format.
    byte[] toBytes() {
        int[] path = question.cells();
        ByteBuffer out = ByteBuffer.allocate(
                FIXED_BYTES + Integer.BYTES * (path.length + moves.length) + levels.length + steps.length);
        out.put((byte) question.attacker()).put((byte) verdict.ordinal()).putLong(nodes);
        for (int[] list : new int[][] {path, moves}) {
            out.putInt(list.length);
            Arrays.stream(list).forEach(out::putInt);
        }
        out.putInt(levels.length).put(levels);
        return out.putInt(lastSymmetry).putInt(steps.length).put(steps).array();
    }

    /** Throws some unchecked exception if the bytes are no part's. */
    @SuppressWarnings("EnumOrdinal")
    static Part read(ByteBuffer in) {
        int attacker = in.get();
        Verdict verdict = Verdict.values()[in.get()];
        long nodes = in.getLong();
        return new Part(Question.of(attacker, ints(in)), verdict, nodes, ints(in), bytes(in), in.getInt(), bytes(in));
    }

    private static int[] ints(ByteBuffer in) {
        return IntStream.range(0, lengthIn(in)).map(index -> in.getInt()).toArray();
    }

    private static byte[] bytes(ByteBuffer in) {
        byte[] bytes = new byte[lengthIn(in)];
        in.get(bytes);
        return bytes;
    }

    private static int lengthIn(ByteBuffer in) {
        int length = in.getInt();
        if (length < 0 || length > in.remaining()) {
            throw new IndexOutOfBoundsException(length);
        }
        return length;
    }
}
