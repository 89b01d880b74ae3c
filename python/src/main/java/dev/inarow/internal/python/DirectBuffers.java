package dev.inarow.internal.python;

import dev.inarow.input.InputException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Allocates the memory that NumPy shares. */
final class DirectBuffers {
    private DirectBuffers() {}

    /** Returns zeros, in the machine's byte order. */
    static ByteBuffer allocate(int rows, int bytesEach) {
        if ((long) rows * bytesEach > Integer.MAX_VALUE) {
            throw new InputException(
                    "A batch of " + rows + " positions, of " + bytesEach + " bytes each, is over the limit of 2 GB.");
        }
        return ByteBuffer.allocateDirect(rows * bytesEach).order(ByteOrder.nativeOrder());
    }
}
