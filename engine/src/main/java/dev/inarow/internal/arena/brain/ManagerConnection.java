package dev.inarow.internal.arena.brain;

import dev.inarow.internal.arena.protocol.LineInput;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The program that runs us, as an engine sees it: lines in, lines out, and since when it has been waiting. */
public final class ManagerConnection {
    /** Bounds the memory of {@link #peek}. */
    private static final int MAX_LINES_AHEAD = 4096;

    private final Deque<String> readAhead = new ArrayDeque<>();
    private final LineInput in;
    private final Writer out;
    private long askedAt;

    /** A line may have spent all of the process's {@code age} in the pipe. */
    public ManagerConnection(InputStream in, Writer out, int maxLineBytes, Duration age) {
        this.in = new LineInput(in, maxLineBytes);
        this.out = out;
        askedAt = System.nanoTime() - age.toNanos();
    }

    /** Returns the next line that is not blank, or null at the end. */
    synchronized @Nullable String next() throws IOException {
        boolean wasWaiting = isWaiting();
        String line = readAhead.isEmpty() ? in.next() : readAhead.remove();
        askedAt = wasWaiting ? askedAt : System.nanoTime();
        return line;
    }

    synchronized boolean isWaiting() throws IOException {
        return !readAhead.isEmpty() || in.isWaiting();
    }

    /**
     * Returns the first matching line of those that have arrived, and leaves them all to be read. It never waits, and any
     * thread of a search may call it.
     */
    synchronized Optional<String> peek(Pattern wanted) {
        for (String line : readAhead) {
            if (wanted.matcher(line).matches()) {
                return Optional.of(line);
            }
        }
        try {
            for (String line = pollAhead(); line != null; line = pollAhead()) {
                readAhead.add(line);
                if (wanted.matcher(line).matches()) {
                    return Optional.of(line);
                }
            }
        } catch (IOException failure) {
            // The next read meets it again, and reports it.
        }
        return Optional.empty();
    }

    private @Nullable String pollAhead() throws IOException {
        return readAhead.size() < MAX_LINES_AHEAD ? in.poll() : null;
    }

    /** Returns the earliest {@link System#nanoTime} at which the last line can have been sent. */
    long askedAt() {
        return askedAt;
    }

    void say(String line) throws IOException {
        askedAt = isWaiting() ? askedAt : System.nanoTime();
        out.append(line).append('\n').flush();
    }

    /** The next turn's clock cannot start before this move is out, even if its request is already here. */
    void sayMove(String line) throws IOException {
        askedAt = System.nanoTime();
        say(line);
    }
}
