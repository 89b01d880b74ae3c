package dev.inarow.internal.solver.prover.attack;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.solver.core.SavableTable;
import dev.inarow.internal.solver.prover.lines.Zone;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A position of the {@link DfpnSearch}, with the proof number that each of its open moves last returned. Its cells are
 * those of the position's canonical image (see {@link CanonicalKey}). Threads share it under its own lock.
 */
abstract sealed class DfpnNode permits OrNode, AndNode {
    /** The proof number of a position that the attacker cannot win. */
    static final double INFINITE = Double.POSITIVE_INFINITY;

    /** A node with its key and zone takes about this much, and a byte and a quarter for each cell. */
    private static final int DEFAULT_BYTES = 380;

    /**
     * What to do next at a node: if it {@code descends}, search below {@code move} until the proof number there reaches
     * {@code number}; and otherwise return {@code number} to the parent.
     *
     * @param move when returning, the move with which the side to move succeeds, if it does
     * @param zone when returning 0, the zone of the win
     */
    record Task(
            boolean descends,
            int move,
            double number,
            @Nullable Zone zone) {
        static Task descend(int move, double limit) {
            return new Task(true, move, limit, null);
        }

        static Task finished(double proof) {
            return new Task(false, Board.NONE, proof, null);
        }
    }

    int[] moves = {};
    double[] proofNumbers = {};

    /** At an OR node, the zone of the win once there is one. At an AND node, that of the replies refuted, once they are listed. */
    @Nullable
    Zone zone;

    /** The nodes searched below, by which the table decides what to keep. Threads may lose each other's counts. */
    long work;

    static long bytes(int cells) {
        return DEFAULT_BYTES + 5L * cells / 4;
    }

    final int indexOf(int move) {
        int index = moves.length - 1;
        while (index >= 0 && moves[index] != move) {
            index--;
        }
        return index;
    }

    final void add(int[] more, double[] costs) {
        int count = moves.length;
        resize(count + more.length);
        System.arraycopy(more, 0, moves, count, more.length);
        System.arraycopy(costs, 0, proofNumbers, count, more.length);
    }

    final void resize(int count) {
        moves = Arrays.copyOf(moves, count);
        proofNumbers = Arrays.copyOf(proofNumbers, count);
    }

    /** Another thread may have settled the move meanwhile. */
    final synchronized void update(int move, double proof) {
        int index = indexOf(move);
        if (index >= 0 && proofNumbers[index] != INFINITE) {
            proofNumbers[index] = proof;
        }
    }

    synchronized void save(DataOutput out) throws IOException {
        out.writeLong(work);
        SavableTable.writeInts(out, moves);
        for (double proof : proofNumbers) {
            out.writeDouble(proof);
        }
        byte[] levels = zone == null ? new byte[0] : zone.toBytes();
        out.writeInt(levels.length);
        out.write(levels);
    }

    synchronized void restore(DataInput in) throws IOException {
        work = in.readLong();
        moves = SavableTable.readInts(in);
        proofNumbers = new double[moves.length];
        for (int index = 0; index < moves.length; index++) {
            proofNumbers[index] = in.readDouble();
        }
        byte[] levels = new byte[SavableTable.readLength(in)];
        in.readFully(levels);
        zone = levels.length == 0 ? null : new Zone(levels.length).include(levels);
    }
}
