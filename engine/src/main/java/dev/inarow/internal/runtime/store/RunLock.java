package dev.inarow.internal.runtime.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.inarow.input.InputException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Keeps other runs off a file name, until it is closed or the process ends in any way. The system's lock is on a hidden
 * file beside the named one, since that may not exist yet, and is replaced when it is written.
 */
public final class RunLock implements Closeable {
    private static final int MAX_ATTEMPTS = 10;

    /** POSIX drops a process's lock when any of its channels to the file closes, so a second must never be opened. */
    private static final Set<Path> HELD_IN_THIS_PROCESS = ConcurrentHashMap.newKeySet();

    private final Path lockFile;
    private final FileChannel channel;

    private RunLock(Path lockFile, FileChannel channel) {
        this.lockFile = lockFile;
        this.channel = channel;
    }

    /** Takes the lock, or throws an {@link InputException} if another run holds it. */
    public static RunLock on(Path file) throws IOException {
        Path real = SafeFile.realPathOf(file);
        Path lockFile = real.resolveSibling("." + real.getFileName() + ".inarow-lock");
        if (!HELD_IN_THIS_PROCESS.add(lockFile)) {
            throw inUse(file);
        }
        try {
            return new RunLock(lockFile, lock(lockFile, file));
        } catch (IOException | RuntimeException failure) {
            HELD_IN_THIS_PROCESS.remove(lockFile);
            throw failure;
        }
    }

    private static FileChannel lock(Path lockFile, Path file) throws IOException {
        for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
            FileChannel channel = FileChannel.open(lockFile, CREATE, WRITE);
            boolean isOurs = false;
            try {
                if (!SafeFile.tryLock(channel)) {
                    break;
                }
                isOurs = channel.size() == 0;
                if (isOurs) {
                    return channel;
                }
            } finally {
                if (!isOurs) {
                    channel.close();
                }
            }
        }
        throw inUse(file);
    }

    private static InputException inUse(Path file) {
        return new InputException(file + " is in use by another run. Wait for that one, or choose another name.");
    }

    /** Another run may have opened the lock file just before it is deleted. One byte in it tells that run to open anew. */
    @Override
    public void close() {
        try (channel) {
            Files.deleteIfExists(lockFile);
            channel.write(ByteBuffer.allocate(1));
        } catch (IOException fullOrGone) {
            // The lock is released all the same, and the work that it guarded is done.
        } finally {
            HELD_IN_THIS_PROCESS.remove(lockFile);
        }
    }
}
