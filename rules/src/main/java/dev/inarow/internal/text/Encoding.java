package dev.inarow.internal.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.stream.IntStream;

/** Tells a text's encoding: by the byte-order mark, else UTF-16 or UTF-8 if it can be, else Windows-1252. */
public final class Encoding {
    public static final Charset WINDOWS = Charset.forName("windows-1252");

    private static final int BYTES_SAMPLED = 1000;

    private Encoding() {}

    /** Where more is to come, the bytes may end within a letter. */
    public static Charset of(byte[] bytes, boolean areAll) {
        Charset charset = likelyCharset(bytes);
        boolean fits = !charset.newDecoder()
                .decode(ByteBuffer.wrap(bytes), CharBuffer.allocate(bytes.length), areAll)
                .isError();
        return fits ? charset : WINDOWS;
    }

    public static boolean startsWith(byte[] bytes, int... start) {
        return bytes.length >= start.length
                && IntStream.range(0, start.length).allMatch(i -> bytes[i] == (byte) start[i]);
    }

    private static Charset likelyCharset(byte[] bytes) {
        if (startsWith(bytes, 0xff, 0xfe, 0, 0) || startsWith(bytes, 0, 0, 0xfe, 0xff)) {
            return Charset.forName("UTF-32");
        }
        if (startsWith(bytes, 0xff, 0xfe) || oftenZero(bytes, 1)) {
            return UTF_16LE;
        }
        return startsWith(bytes, 0xfe, 0xff) || oftenZero(bytes, 0) ? UTF_16BE : UTF_8;
    }

    /** In UTF-16, the high byte of each separator and each Latin letter is zero. */
    private static boolean oftenZero(byte[] bytes, int parity) {
        int pairs = Math.min(bytes.length, BYTES_SAMPLED) / 2;
        return 4
                        * IntStream.range(0, pairs)
                                .filter(i -> bytes[2 * i + parity] == 0)
                                .count()
                > pairs;
    }
}
