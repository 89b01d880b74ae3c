package dev.inarow.internal.runtime.store;

import dev.inarow.input.InputException;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.StreamCorruptedException;
import java.io.UTFDataFormatException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;

/**
 * One kind of stored file. All numbers are big-endian:
 *
 * <pre>
 *   "inarow-" noun "\n" | version (2 bytes) | spec length (2) | spec | body | CRC-32 of all before it (4)
 * </pre>
 *
 * @param noun in lower case, and also what errors call the file
 * @param version the version that is written, and the newest that can be read
 */
public record StoredFile(String noun, int version) implements FileKind {
    private static final int LONGEST_SPEC = 200;
    private static final int BUFFER_BYTES = 1 << 16;
    private static final String CUT_OFF = "it is cut off or its checksum is wrong";

    /** What is inside the envelope. */
    public record Contents(int version, String spec, ByteBuffer body) {
        public byte[] bytes() {
            byte[] bytes = new byte[body.capacity()];
            body.get(0, bytes);
            return bytes;
        }

        public String text() {
            return new String(bytes(), StandardCharsets.UTF_8);
        }
    }

    /** Writes a body that is too large for one array. */
    public interface LargeBody {
        void writeTo(DataOutput out) throws IOException;
    }

    /** Reads such a body, or its beginning. */
    public interface LargeBodyReader<T> {
        T read(String spec, DataInput in) throws IOException;
    }

    /** Returns the whole of a file. */
    public ByteBuffer wrap(String spec, byte[] body) {
        byte[] specBytes = spec.getBytes(StandardCharsets.US_ASCII);
        ByteBuffer all = ByteBuffer.allocate(size(spec, body));
        all.put(magic())
                .putShort((short) version)
                .putShort((short) specBytes.length)
                .put(specBytes)
                .put(body);
        return all.putInt(checksum(all.array())).flip();
    }

    /**
     * Claims the file and replaces it in one step, so that a crash or a full disk leaves the old one whole.
     *
     * @throws InputException if another run has the file, or it is of another kind
     */
    public void write(Path file, String spec, byte[] body) throws IOException {
        try (OutputFile output = OutputFile.claim(file, this)) {
            output.write(wrap(spec, body));
        }
    }

    /** Writes a file of a {@link JobFolder}, which the folder's own lock guards, in one step. */
    public void writeInJobFolder(Path file, String spec, byte[] body) throws IOException {
        SafeFile.replace(file, wrap(spec, body));
    }

    /** As {@link #writeInJobFolder}, for a body of any size. */
    public void writeLargeInJobFolder(Path file, String spec, LargeBody body) throws IOException {
        SafeFile.replace(file, draft -> {
            CRC32 crc = new CRC32();
            try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(
                    new CheckedOutputStream(Files.newOutputStream(draft), crc), BUFFER_BYTES))) {
                out.write(magic());
                out.writeShort(version);
                out.writeUTF(spec);
                body.writeTo(out);
                out.flush();
                out.writeInt((int) crc.getValue());
            }
        });
    }

    /** Reads a file of any size. It goes through once for the checksum first, so that the reader sees nothing damaged. */
    public <T> T readLarge(Path file, LargeBodyReader<T> reader) throws IOException {
        String name = file.toString();
        if (!Files.isRegularFile(file) || !recognises(file)) {
            throw notThisKind(name);
        }
        try (DataInputStream in = openData(Files.newInputStream(file))) {
            requireChecksum(file);
            in.skipNBytes(magic().length);
            requireReadable(in.readUnsignedShort(), name);
            return reader.read(in.readUTF(), in);
        } catch (EOFException | StreamCorruptedException | UTFDataFormatException garbled) {
            throw damaged(name, "its lengths are wrong");
        }
    }

    private static DataInputStream openData(InputStream in) {
        return new DataInputStream(new BufferedInputStream(in, BUFFER_BYTES));
    }

    private void requireChecksum(Path file) throws IOException {
        CRC32 crc = new CRC32();
        try (DataInputStream in =
                new DataInputStream(new CheckedInputStream(openData(Files.newInputStream(file)), crc))) {
            in.skipNBytes(Files.size(file) - Integer.BYTES);
            if ((int) crc.getValue() != in.readInt()) {
                throw damaged(file.toString(), CUT_OFF);
            }
        }
    }

    private void requireReadable(int found, String name) {
        if (found < 1 || found > version) {
            throw new InputException(name + " is a " + noun + " of format version " + found
                    + ", and this inarow reads up to version " + version + ". Use a newer inarow.");
        }
    }

    public int size(String spec, byte[] body) {
        return magic().length + 2 * Short.BYTES + spec.length() + body.length + Integer.BYTES;
    }

    @Override
    public boolean recognises(Path file) throws IOException {
        try (var in = Files.newInputStream(file)) {
            return Arrays.equals(in.readNBytes(magic().length), magic());
        }
    }

    public Contents read(Path file) throws IOException {
        if ((Files.exists(file) && !Files.isRegularFile(file)) || !recognises(file)) {
            throw notThisKind(file.toString());
        }
        if (Files.size(file) > Math.min(Integer.MAX_VALUE, Runtime.getRuntime().maxMemory()) / 2) {
            throw tooLarge(file.toString());
        }
        return open(Files.readAllBytes(file), file.toString());
    }

    public Contents open(byte[] bytes, String name) {
        int magicLength = magic().length;
        if (bytes.length < magicLength || !Arrays.equals(bytes, 0, magicLength, magic(), 0, magicLength)) {
            throw notThisKind(name);
        }
        int end = bytes.length - Integer.BYTES;
        if (end < magicLength + 2 * Short.BYTES || ByteBuffer.wrap(bytes).getInt(end) != checksum(bytes)) {
            throw damaged(name, CUT_OFF);
        }
        ByteBuffer in = ByteBuffer.wrap(bytes, magicLength, end - magicLength);
        int found = Short.toUnsignedInt(in.getShort());
        requireReadable(found, name);
        byte[] spec = new byte[Short.toUnsignedInt(in.getShort())];
        if (spec.length > Math.min(LONGEST_SPEC, in.remaining())) {
            throw damaged(name, "its game is cut off or too long");
        }
        in.get(spec);
        return new Contents(found, new String(spec, StandardCharsets.US_ASCII), in.slice());
    }

    public InputException damaged(String name, String reason) {
        return new InputException("The " + noun + " " + name + " is damaged: " + reason + ".");
    }

    /** Adds what happens if the user deletes a job's file that was refused. */
    public static InputException withRemedy(InputException refusal, String withoutFile) {
        return new InputException(refusal.getMessage() + " Without that file, " + withoutFile + ".", refusal);
    }

    public InputException tooLarge(String name) {
        return new InputException(
                "The " + noun + " " + name + " does not fit in memory. Give Java a larger heap with -Xmx.");
    }

    private InputException notThisKind(String name) {
        return new InputException(name + " is not an inarow " + noun + ".");
    }

    private byte[] magic() {
        return ("inarow-" + noun + "\n").getBytes(StandardCharsets.US_ASCII);
    }

    private static int checksum(byte[] all) {
        CRC32 crc = new CRC32();
        crc.update(all, 0, all.length - Integer.BYTES);
        return (int) crc.getValue();
    }
}
