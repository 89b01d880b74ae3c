package dev.inarow.internal.arena.protocol;

import dev.inarow.input.InputException;
import dev.inarow.internal.text.Wording;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Starts engines' processes, and ends them with all that they started: when asked, or else when the JVM ends. */
final class Processes {
    private static final boolean WINDOWS = File.separatorChar == '\\';

    /** Gives a process a group of its own, by which its children can be found even after it has died. */
    private static final Optional<Path> SETSID = WINDOWS ? Optional.empty() : find("setsid");

    /** How long an engine that was asked to leave may take, to save what it has learned. */
    static final long MILLIS_TO_LEAVE = 1000;

    private static final Set<Process> LIVE = ConcurrentHashMap.newKeySet();
    private static boolean hooked;
    private static boolean exiting;

    private Processes() {}

    static void requireProgram(String program) {
        if (!WINDOWS && find(program).isEmpty()) {
            String hint = program.contains("/")
                    ? "it is not an executable file"
                    : "it is not on the PATH; write ./ before a file of this folder";
            throw new InputException("Cannot run '" + Wording.plain(program) + "': " + hint + ".");
        }
    }

    private static Optional<Path> find(String program) {
        Stream<String> folders = program.contains("/")
                ? Stream.of("")
                : Arrays.stream(
                        Objects.requireNonNullElse(System.getenv("PATH"), "").split(":", -1));
        try {
            return folders.map(folder -> Path.of(folder).resolve(program))
                    .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                    .findFirst();
        } catch (InvalidPathException notAName) {
            return Optional.empty();
        }
    }

    static synchronized Process start(List<String> command) {
        if (exiting) {
            throw new CancellationException();
        }
        if (!hooked) {
            try {
                Runtime.getRuntime().addShutdownHook(new Thread(Processes::endAll));
            } catch (IllegalStateException alreadyExiting) {
                throw new CancellationException();
            }
            hooked = true;
        }
        try {
            Process process = new ProcessBuilder(Stream.concat(SETSID.stream().map(Path::toString), command.stream())
                            .toList())
                    .start();
            LIVE.add(process);
            return process;
        } catch (IOException failure) {
            throw new InputException(Wording.plain(String.valueOf(failure.getMessage())) + ".", failure);
        }
    }

    /** Lets the process leave by itself for a while first. */
    static void end(Process process, long patienceMillis) {
        if (!LIVE.contains(process)) {
            return;
        }
        List<ProcessHandle> descendants =
                process.isAlive() ? process.descendants().toList() : List.of();
        await(process, patienceMillis);
        // Process.destroy would wait for a write that the engine never reads.
        process.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        if (SETSID.isPresent()) {
            endGroup(process.pid());
        }
        await(process, 1000);
        LIVE.remove(process);
    }

    /** Java cannot signal a group. */
    private static void endGroup(long leader) {
        try {
            await(
                    new ProcessBuilder("/bin/sh", "-c", "kill -s KILL -- -" + leader)
                            .redirectError(ProcessBuilder.Redirect.DISCARD)
                            .start(),
                    1000);
        } catch (IOException noShell) {
            // The process and its known descendants have ended all the same.
        }
    }

    private static void await(Process process, long millis) {
        try {
            process.waitFor(millis, TimeUnit.MILLISECONDS);
        } catch (InterruptedException interrupt) {
            Thread.currentThread().interrupt();
        }
    }

    private static void endAll() {
        synchronized (Processes.class) {
            exiting = true;
        }
        // The engines' owners must notice Ctrl-C first, so that none takes the end for a forfeit, and say farewell.
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(MILLIS_TO_LEAVE);
        LIVE.forEach(process -> await(process, TimeUnit.NANOSECONDS.toMillis(deadline - System.nanoTime())));
        LIVE.forEach(process -> end(process, 0));
    }
}
