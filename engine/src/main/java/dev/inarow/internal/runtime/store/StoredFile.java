package dev.inarow.internal.runtime.store;

import dev.inarow.input.InputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32;

/**
 * One kind of stored file. All numbers are big-endian:
 *
 * <pre>
 *   "inarow-" kind "\n" | version (2 bytes) | spec length (2) | spec | body | CRC-32 of all before it (4)
 * </pre>
 *
 * @param kind a lower-case noun, which is also what errors call the file
 * @param version the version that is written, and the newest that can be read
 */
public record StoredFile(String kind, int version) {
    private static final int LONGEST_SPEC = 200;

    /** What is inside the envelope. */
    public record Contents(String spec, ByteBuffer body) {
        public byte[] bytes() {
            byte[] bytes = new byte[body.capacity()];
            body.get(0, bytes);
            return bytes;
        }

        public String text() {
            return new String(bytes(), StandardCharsets.UTF_8);
        }
    }

    /**
     * Returns where a file of this kind may be written under this name, through any symbolic links.
     *
     * @throws InputException if that would destroy something else
     */
    public Path target(Path file) throws IOException {
        if (file.toString().isBlank() || file.toString().equals("-")) {
            throw new InputException("A " + kind + " needs a file name, and '" + file + "' is not one.");
        }
        if (Files.exists(file) && (!Files.isRegularFile(file) || (Files.size(file) > 0 && !isKindOf(file)))) {
            throw new InputException(
                    file + " exists and is not a " + kind + ", so it was left alone. Choose another name.");
        }
        return SafeFile.target(file);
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

    /** Replaces the file in one step, so that a crash or a full disk leaves the old one whole. */
    public void write(Path file, String spec, byte[] body) throws IOException {
        SafeFile.replace(file, wrap(spec, body));
    }

    public int size(String spec, byte[] body) {
        return magic().length + 2 * Short.BYTES + spec.length() + body.length + Integer.BYTES;
    }

    /** Tells whether the file begins as this kind does. */
    private boolean isKindOf(Path file) throws IOException {
        try (var in = Files.newInputStream(file)) {
            return Arrays.equals(in.readNBytes(magic().length), magic());
        }
    }

    public Contents read(Path file) throws IOException {
        if ((Files.exists(file) && !Files.isRegularFile(file)) || !isKindOf(file)) {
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
            throw damaged(name, "it is cut off or its checksum is wrong");
        }
        ByteBuffer in = ByteBuffer.wrap(bytes, magicLength, end - magicLength);
        int found = Short.toUnsignedInt(in.getShort());
        if (found < 1 || found > version) {
            throw new InputException(name + " is a " + kind + " of format version " + found
                    + ", and this inarow reads up to version " + version + ". Use a newer inarow.");
        }
        byte[] spec = new byte[Short.toUnsignedInt(in.getShort())];
        if (spec.length > Math.min(LONGEST_SPEC, in.remaining())) {
            throw damaged(name, "its game is cut off or too long");
        }
        in.get(spec);
        return new Contents(new String(spec, StandardCharsets.US_ASCII), in.slice());
    }

    public InputException damaged(String name, String reason) {
        return new InputException("The " + kind + " " + name + " is damaged: " + reason + ".");
    }

    public InputException tooLarge(String name) {
        return new InputException(
                "The " + kind + " " + name + " does not fit in memory. Give Java a larger heap with -Xmx.");
    }

    private InputException notThisKind(String name) {
        return new InputException(name + " is not an inarow " + kind + ".");
    }

    private byte[] magic() {
        return ("inarow-" + kind + "\n").getBytes(StandardCharsets.US_ASCII);
    }

    private static int checksum(byte[] all) {
        CRC32 crc = new CRC32();
        crc.update(all, 0, all.length - Integer.BYTES);
        return (int) crc.getValue();
    }
}
