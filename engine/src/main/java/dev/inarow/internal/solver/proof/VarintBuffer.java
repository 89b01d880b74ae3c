package dev.inarow.internal.solver.proof;

import dev.inarow.input.InputException;
import java.util.Arrays;

/**
 * A growing array of varints: numbers in seven bits a byte, the low ones first, with the top bit set on all but the
 * last byte.
 */
final class VarintBuffer {
    private static final int MAX_BYTES = Integer.MAX_VALUE - 16;

    byte[] bytes = new byte[1 << 12];
    int size;

    void add(int number) {
        makeRoom(Long.BYTES);
        int rest = number;
        for (; rest > Byte.MAX_VALUE; rest >>>= 7) {
            bytes[size++] = (byte) (rest | 0x80);
        }
        bytes[size++] = (byte) rest;
    }

    /** Adds numbers that are in this form already. */
    void addAll(byte[] more) {
        makeRoom(more.length);
        System.arraycopy(more, 0, bytes, size, more.length);
        size += more.length;
    }

    private void makeRoom(long more) {
        while (size + more > bytes.length) {
            if (bytes.length == MAX_BYTES) {
                throw new InputException("The proof is past the limit of 2 GB before packing.");
            }
            bytes = Arrays.copyOf(bytes, (int) Math.min(MAX_BYTES, 2L * bytes.length));
        }
    }
}
