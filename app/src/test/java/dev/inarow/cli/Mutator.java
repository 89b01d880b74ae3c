package dev.inarow.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** Damages good input in the ways that trip parsers up. */
final class Mutator {
    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final List<String> NUMBERS = List.of(
            "0",
            "1",
            "2",
            "-1",
            "27",
            "255",
            "65536",
            "2147483647",
            "2147483648",
            "9223372036854775807",
            "99999999999999999999",
            "1e999",
            "NaN",
            "0.5",
            "٣");
    private static final List<String> MARKS = List.of(
            "(", ")", "[", "]", "{", "}", "\"", "'", ",", ";", ":", "=", ".", "/", "|", "\\", "%", "#", "-", "?", " ",
            "\t", "\r", "\n", "\0", "\uFEFF", "İ", "¬", "😀");
    private static final byte[][] WORDS = {
        {0, 0, 0, 0}, {-1, -1, -1, -1}, {127, -1, -1, -1}, {-128, 0, 0, 0}, {16, 0, 0, 0}, {127, -64, 0, 0}
    };

    private final Random random;

    Mutator(Random random) {
        this.random = random;
    }

    byte[] text(byte[] sample) {
        String text = new String(sample, ISO_8859_1);
        for (int left = 1 + random.nextInt(3); left > 0; left--) {
            text = edited(text);
        }
        return text.getBytes(ISO_8859_1);
    }

    private String edited(String text) {
        int start = random.nextInt(text.length() + 1);
        int end = Math.min(text.length(), start + 1 + random.nextInt(random.nextBoolean() ? 3 : 30));
        List<MatchResult> numbers = NUMBER.matcher(text).results().toList();
        int kind = random.nextInt(8);
        if (kind < 2 && !numbers.isEmpty()) {
            MatchResult number = numbers.get(random.nextInt(numbers.size()));
            return text.substring(0, number.start()) + anyOf(NUMBERS) + text.substring(number.end());
        }
        String part = text.substring(start, end);
        return text.substring(0, start)
                + switch (kind) {
                    case 2 -> "";
                    case 3 -> part.repeat(random.nextInt(4) == 0 ? 5000 : 2);
                    case 4 -> (char) random.nextInt(256) + part;
                    case 5 -> anyOf(MARKS).repeat(random.nextInt(4) == 0 ? 20_000 : 1) + part;
                    default -> anyOf(MARKS);
                }
                + (kind == 7 && random.nextBoolean() ? "" : text.substring(end));
    }

    private String anyOf(List<String> words) {
        return new String(words.get(random.nextInt(words.size())).getBytes(UTF_8), ISO_8859_1);
    }

    /** Damages a stored file under its checksum, and under the packing if it has one, where its parser will meet it. */
    byte[] stored(byte[] file) throws IOException {
        int version = new String(file, ISO_8859_1).indexOf('\n') + 1;
        int body = version + 2 * Short.BYTES + ByteBuffer.wrap(file).getShort(version + Short.BYTES);
        byte[] head = Arrays.copyOf(file, body);
        byte[] contents = Arrays.copyOfRange(file, body, file.length - Integer.BYTES);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        if (random.nextInt(8) == 0) {
            byte[] spec = text(Arrays.copyOfRange(head, version + 2 * Short.BYTES, body));
            head = ByteBuffer.allocate(version + 2 * Short.BYTES + spec.length)
                    .put(head, 0, version + Short.BYTES)
                    .putShort((short) spec.length)
                    .put(spec)
                    .array();
        }
        out.write(head);
        Optional<byte[]> unpacked = unpacked(contents);
        try (OutputStream rest = unpacked.isPresent() ? new DeflaterOutputStream(out) : out) {
            rest.write(binary(unpacked.orElse(contents)));
        }
        CRC32 sum = new CRC32();
        sum.update(out.toByteArray());
        out.write(
                ByteBuffer.allocate(Integer.BYTES).putInt((int) sum.getValue()).array());
        return out.toByteArray();
    }

    private static Optional<byte[]> unpacked(byte[] contents) {
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(contents))) {
            return Optional.of(in.readAllBytes());
        } catch (IOException notPacked) {
            return Optional.empty();
        }
    }

    private byte[] binary(byte[] sample) {
        byte[] bytes = sample.clone();
        // Counts and sizes are near the start.
        int at = random.nextInt(random.nextBoolean() ? Math.min(bytes.length, 200) : bytes.length);
        byte[] word = WORDS[random.nextInt(WORDS.length)];
        switch (random.nextInt(5)) {
            case 0 -> bytes[at] ^= (byte) (1 << random.nextInt(Byte.SIZE));
            case 1 -> bytes[at] = (byte) random.nextInt(256);
            case 2 -> System.arraycopy(word, 0, bytes, at, Math.min(word.length, bytes.length - at));
            case 3 -> bytes = Arrays.copyOf(bytes, random.nextBoolean() ? at : bytes.length + 1 + at);
            default -> bytes = text(bytes);
        }
        return bytes;
    }
}
