package dev.inarow.internal.arena.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Reads a protocol's lines in bounded memory. What is past the longest line that any protocol needs is dropped. */
final class LineInput {
    private static final int MAX_LINE_BYTES = 1024;

    private final InputStream in;
    private final byte[] buffer = new byte[1 << 13];
    private final byte[] line = new byte[MAX_LINE_BYTES];
    private int at;
    private int end;

    LineInput(InputStream in) {
        this.in = in;
    }

    boolean isWaiting() throws IOException {
        return at < end || in.available() > 0;
    }

    /** Returns a line without the blanks around it, or null at the end. */
    @Nullable
    String next() throws IOException {
        int length = 0;
        while (at < end || fill()) {
            byte letter = buffer[at++];
            if (letter == '\n') {
                return text(length);
            }
            if (length < MAX_LINE_BYTES) {
                line[length++] = letter;
            }
        }
        return length == 0 ? null : text(length);
    }

    private boolean fill() throws IOException {
        at = 0;
        end = in.read(buffer);
        return end > 0;
    }

    private String text(int length) {
        return new String(line, 0, length, UTF_8).replace("\uFEFF", "").strip();
    }
}
