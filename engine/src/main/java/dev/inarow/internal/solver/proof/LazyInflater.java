package dev.inarow.internal.solver.proof;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.InflaterInputStream;

/** The bytes of a proof, unpacked only as far as they are asked for. */
final class LazyInflater {
    private static final int CHUNK_BITS = 16;
    private static final int CHUNK = 1 << CHUNK_BITS;

    private final List<byte[]> chunks = new ArrayList<>();
    private final InputStream rest;

    LazyInflater(byte[] packed) {
        rest = new InflaterInputStream(new ByteArrayInputStream(packed));
    }

    byte at(int offset) {
        while (offset >> CHUNK_BITS >= chunks.size()) {
            unpackChunk();
        }
        return chunks.get(offset >> CHUNK_BITS)[offset & (CHUNK - 1)];
    }

    private void unpackChunk() {
        try {
            chunks.add(rest.readNBytes(CHUNK));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
