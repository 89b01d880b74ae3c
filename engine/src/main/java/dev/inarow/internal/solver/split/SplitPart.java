package dev.inarow.internal.solver.split;

import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Start;
import dev.inarow.internal.solver.proof.Subproof;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * What one search made of a question.
 *
 * @param moves if it is too hard, those to try, best first; else a move with which the side to move succeeds, if one was wanted
 * @param subproof {@link Subproof#NONE} if none was written
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
record SplitPart(SplitQuestion question, Verdict verdict, long nodes, int[] moves, Subproof subproof)
        implements Serializable {
    /** In the order of their numbers in a file. */
    enum Verdict {
        TOO_HARD,
        ATTACKER_WINS,
        DEFENDER_HOLDS
    }

    private static final int FIXED_BYTES = 2 + Long.BYTES + 5 * Integer.BYTES;

    static SplitPart tooHard(SplitQuestion question, long nodes, int[] bestFirst) {
        return new SplitPart(question, Verdict.TOO_HARD, nodes, bestFirst, Subproof.NONE);
    }

    @SuppressWarnings("EnumOrdinal") // The order is part of the format.
    byte[] toBytes() {
        int[] path = question.moves().toArray();
        byte[] levels = subproof.levels();
        byte[] steps = subproof.packed();
        ByteBuffer out = ByteBuffer.allocate(
                FIXED_BYTES + Integer.BYTES * (path.length + moves.length) + levels.length + steps.length);
        out.put((byte) question.attacker()).put((byte) verdict.ordinal()).putLong(nodes);
        for (int[] list : new int[][] {path, moves}) {
            out.putInt(list.length);
            Arrays.stream(list).forEach(out::putInt);
        }
        out.putInt(levels.length).put(levels);
        return out.putInt(subproof.lastSymmetry())
                .putInt(steps.length)
                .put(steps)
                .array();
    }

    /** Throws some unchecked exception if the bytes are no part's. The start is the whole job's, so no part stores it. */
    @SuppressWarnings("EnumOrdinal")
    static SplitPart read(ByteBuffer in, Start start) {
        int attacker = in.get();
        Verdict verdict = Verdict.values()[in.get()];
        long nodes = in.getLong();
        SplitQuestion question = new SplitQuestion(attacker, MoveSequence.from(start, ints(in)));
        int[] moves = ints(in);
        byte[] levels = bytes(in);
        int lastSymmetry = in.getInt();
        return new SplitPart(question, verdict, nodes, moves, new Subproof(bytes(in), lastSymmetry, levels));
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
