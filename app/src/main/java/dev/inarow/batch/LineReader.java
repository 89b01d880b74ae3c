package dev.inarow.batch;

import dev.inarow.internal.text.Encoding;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads lines in bounded memory, in any {@link Encoding} and with any kind of line end. */
final class LineReader {
    static final int LONGEST_LINE = 1 << 20;

    private final byte[] firstBytes;
    private final Reader source;
    private final Runnable beforeWaiting;
    private final char[] buffer = new char[1 << 14];
    private final StringBuilder line = new StringBuilder();
    private int at;
    private int end;
    private boolean afterReturn;

    /** {@code beforeWaiting} runs before each read of the stream, which may block. */
    LineReader(InputStream bytes, Runnable beforeWaiting) throws IOException {
        this.beforeWaiting = beforeWaiting;
        // Only what has arrived can tell the encoding, since the writer may be waiting for an answer.
        byte[] start = new byte[buffer.length];
        beforeWaiting.run();
        int length = bytes.read(start);
        firstBytes = Arrays.copyOf(start, Math.max(0, length));
        InputStream all = new SequenceInputStream(
                new ByteArrayInputStream(firstBytes), length < 0 ? InputStream.nullInputStream() : bytes);
        source = new InputStreamReader(all, Encoding.of(firstBytes, false));
    }

    /** Returns what the first read of the stream gave. */
    byte[] firstBytes() {
        return firstBytes;
    }

    /** Returns null at the end. A line that is too long is cut to one character more than {@link #LONGEST_LINE}. */
    @Nullable
    String next() throws IOException {
        line.setLength(0);
        while (at < end || fill()) {
            if (afterReturn && buffer[at] == '\n') {
                at++;
            }
            afterReturn = false;
            int start = at;
            while (at < end && buffer[at] != '\n' && buffer[at] != '\r') {
                at++;
            }
            line.append(buffer, start, Math.min(at - start, LONGEST_LINE + 1 - line.length()));
            if (at < end) {
                afterReturn = buffer[at++] == '\r';
                return line.toString();
            }
        }
        return line.isEmpty() ? null : line.toString();
    }

    private boolean fill() throws IOException {
        beforeWaiting.run();
        at = 0;
        end = source.read(buffer);
        return end > 0;
    }
}
