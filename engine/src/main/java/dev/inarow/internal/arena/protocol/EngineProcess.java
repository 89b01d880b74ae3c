package dev.inarow.internal.arena.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.inarow.agent.ForfeitException;
import dev.inarow.internal.text.Wording;
import dev.inarow.job.Monitor;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A running engine. Threads stand between its pipes and the caller, so that nothing it does can block the caller. */
final class EngineProcess {
    /** Bounds the memory of the lines that wait to be read. An engine that writes more is held up. */
    private static final int MAX_UNREAD_BYTES = 8 << 20;

    /** Sent in place of a line, it closes the engine's input. */
    private static final String END_OF_INPUT = "";

    private static final long POLL_MILLIS = 20;

    /** How long a dead engine's last lines may take to arrive. */
    private static final long LAST_WORDS_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    private interface Pump {
        void run() throws IOException, InterruptedException;
    }

    private interface Listener {
        void hear(String line) throws InterruptedException;
    }

    private final Process process;
    private final BlockingQueue<String> unsent = new LinkedBlockingQueue<>();
    private final BlockingQueue<String> unread;
    private final String lineEnd;
    private final List<Thread> pumps;
    private volatile String lastComplaint = "";

    EngineProcess(List<String> command, String lineEnd, int maxLineBytes) {
        this.lineEnd = lineEnd;
        unread = new ArrayBlockingQueue<>(Math.max(1, MAX_UNREAD_BYTES / maxLineBytes));
        process = Processes.start(command);
        pumps = List.of(
                pump(this::write),
                pump(() -> read(process.getInputStream(), maxLineBytes, unread::put)),
                pump(() -> read(process.getErrorStream(), LineInput.SHORT_LINE, line -> lastComplaint = line)));
    }

    private static Thread pump(Pump work) {
        Thread thread = new Thread(
                () -> {
                    try {
                        work.run();
                    } catch (IOException | InterruptedException ended) {
                        // Whoever awaits an answer finds out that none comes.
                    }
                },
                "inarow-engine-pipe");
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    private void write() throws IOException, InterruptedException {
        try (OutputStream out = process.getOutputStream()) {
            for (String text = unsent.take(); !text.equals(END_OF_INPUT); text = unsent.take()) {
                out.write(text.getBytes(UTF_8));
                out.flush();
            }
        }
    }

    private static void read(InputStream stream, int maxLineBytes, Listener listener)
            throws IOException, InterruptedException {
        try (stream) {
            LineInput lines = new LineInput(stream, maxLineBytes);
            for (String line = lines.next(); line != null; line = lines.next()) {
                listener.hear(line);
            }
        }
    }

    void send(List<String> lines) {
        unsent.add(String.join(lineEnd, lines) + lineEnd);
    }

    void closeInput() {
        unsent.add(END_OF_INPUT);
    }

    boolean isAlive() {
        return process.isAlive();
    }

    /** Drops what the engine said unasked, which cannot be the answer to the next question. */
    void forgetOutput() {
        unread.clear();
    }

    /**
     * Passes over lines until one matches.
     *
     * @throws ForfeitException if none does in time, or the engine dies
     * @throws CancellationException if the monitor cancels
     */
    Matcher await(Pattern answer, Duration limit, Monitor monitor) {
        long started = System.nanoTime();
        long allowed = TimeUnit.NANOSECONDS.convert(limit);
        long lastSeenAlive = started;
        String stray = "";
        while (!monitor.isCancelled()) {
            String line = poll();
            long now = System.nanoTime();
            boolean alive = process.isAlive();
            lastSeenAlive = alive ? now : lastSeenAlive;
            boolean late = now - started > allowed;
            if (line != null) {
                Matcher matcher = answer.matcher(line);
                if (!matcher.matches()) {
                    stray = line;
                } else if (!late) {
                    return matcher;
                }
            }
            if (!alive && (late || now - lastSeenAlive > LAST_WORDS_NANOS)) {
                throw new ForfeitException("ended with exit code " + process.exitValue()
                        + lastWords(lastComplaint.isEmpty() ? stray : lastComplaint));
            }
            if (late) {
                throw new ForfeitException("did not answer within " + limit.toMillis() + " ms" + lastWords(stray));
            }
        }
        throw new CancellationException();
    }

    private static String lastWords(String line) {
        return line.isEmpty() ? "" : ", and last said " + Wording.quote(line, 100);
    }

    private @Nullable String poll() {
        try {
            return unread.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException interrupt) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    void stop(long patienceMillis) {
        Processes.end(process, patienceMillis);
        pumps.forEach(Thread::interrupt);
    }
}
