package dev.inarow.internal.arena.protocol;

import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The program that runs us, as an engine sees it: lines in, lines out, and since when it has been waiting. */
public final class ManagerConnection {
    private final LineInput in;
    private final Writer out;
    private long askedAt;

    /** A line may have spent all of the process's {@code age} in the pipe. */
    public ManagerConnection(InputStream in, Writer out, Duration age) {
        this.in = new LineInput(in);
        this.out = out;
        askedAt = System.nanoTime() - age.toNanos();
    }

    /** Returns the next line that is not blank, or null at the end. */
    @Nullable
    String next() throws IOException {
        String line;
        do {
            boolean wasWaiting = in.isWaiting();
            line = in.next();
            askedAt = wasWaiting ? askedAt : System.nanoTime();
        } while (line != null && line.isEmpty());
        return line;
    }

    boolean isWaiting() throws IOException {
        return in.isWaiting();
    }

    /** Returns the earliest {@link System#nanoTime} at which the last line can have been sent. */
    long askedAt() {
        return askedAt;
    }

    void say(String line) throws IOException {
        askedAt = in.isWaiting() ? askedAt : System.nanoTime();
        out.append(line).append('\n').flush();
    }

    /** The next turn's clock cannot start before this move is out, even if its request is already here. */
    void sayMove(String line) throws IOException {
        askedAt = System.nanoTime();
        say(line);
    }
}
