package dev.inarow.checker;

import static dev.inarow.checker.Flaw.require;
import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;

/** An open proof file: a magic word, the format's version, the game's spec, the packed body and a checksum. */
final class Envelope implements Closeable {
    private static final byte[] MAGIC = "inarow-proof\n".getBytes(US_ASCII);
    private static final int NEWEST_VERSION = 2;
    private static final int FIXED_HEADER = MAGIC.length + 2 * Short.BYTES;

    final String spec;
    int version;

    /** Unpacks as it is read. */
    final InputStream body;

    private final Inflater inflater = new Inflater();
    private final long packedBytes;

    Envelope(Path file) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new IOException("it is not a regular file");
        }
        spec = checkAndReadSpec(file);
        InputStream in = new BufferedInputStream(Files.newInputStream(file));
        in.skipNBytes(FIXED_HEADER + spec.length());
        packedBytes = Files.size(file) - FIXED_HEADER - spec.length() - Integer.BYTES;
        body = new InflaterInputStream(in, inflater);
    }

    private String checkAndReadSpec(Path file) throws IOException {
        CRC32 sum = new CRC32();
        try (var in =
                new DataInputStream(new CheckedInputStream(new BufferedInputStream(Files.newInputStream(file)), sum))) {
            require(Arrays.equals(in.readNBytes(MAGIC.length), MAGIC), "The file is not an inarow proof");
            version = in.readUnsignedShort();
            byte[] spec = in.readNBytes(in.readUnsignedShort());
            in.skipNBytes(Files.size(file) - FIXED_HEADER - spec.length - Integer.BYTES);
            int expected = (int) sum.getValue();
            require(in.readInt() == expected, "The file is cut off or garbled: its checksum is wrong");
            require(
                    version >= 1 && version <= NEWEST_VERSION,
                    "The proof is of format version " + version + "; this checker reads 1 to " + NEWEST_VERSION);
            return new String(spec, US_ASCII);
        } catch (EOFException cut) {
            throw new Flaw("The file is cut off");
        }
    }

    /** Tells whether the packed body has ended, and just where the checksum begins. */
    boolean isAllUsed() {
        return inflater.finished() && inflater.getBytesRead() == packedBytes;
    }

    @Override
    public void close() throws IOException {
        inflater.end();
        body.close();
    }
}
