package dev.inarow.internal.arena.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a protocol's lines in bounded memory: the rest of a line that is too long is dropped. CR and LF each end a line,
 * and blank lines are passed over.
 */
public final class LineInput {
    /** Enough for any line of the protocols that do not use JSON. */
    public static final int SHORT_LINE = 1024;

    private final InputStream in;
    private final int maxLineBytes;
    private final byte[] buffer = new byte[1 << 13];
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private int at;
    private int end;

    public LineInput(InputStream in, int maxLineBytes) {
        this.in = in;
        this.maxLineBytes = maxLineBytes;
    }

    /** Tells whether some of the next line has arrived. The LF that follows a CR is none of it. */
    public boolean isWaiting() throws IOException {
        while (line.size() == 0 && hasByte(false) && isLineEnd(buffer[at])) {
            at++;
        }
        return line.size() > 0 || at < end;
    }

    /** Returns a line without the blanks around it, or null at the end. */
    public @Nullable String next() throws IOException {
        String text = read(true);
        return text != null ? text : takeLine();
    }

    /** Returns a line only if all of it has arrived, and so never waits. */
    public @Nullable String poll() throws IOException {
        return read(false);
    }

    private @Nullable String read(boolean mayWait) throws IOException {
        while (hasByte(mayWait)) {
            int start = at;
            while (at < end && !isLineEnd(buffer[at])) {
                at++;
            }
            line.write(buffer, start, Math.min(at - start, maxLineBytes - line.size()));
            if (at < end) {
                at++;
                String text = takeLine();
                if (text != null) {
                    return text;
                }
            }
        }
        return null;
    }

    private boolean hasByte(boolean mayWait) throws IOException {
        if (at >= end && (mayWait || in.available() > 0)) {
            at = 0;
            end = in.read(buffer);
        }
        return at < end;
    }

    private static boolean isLineEnd(byte letter) {
        return letter == '\n' || letter == '\r';
    }

    private @Nullable String takeLine() {
        String text = line.toString(UTF_8).replace("\uFEFF", "").strip();
        line.reset();
        return text.isEmpty() ? null : text;
    }
}
