package dev.inarow.internal.runtime.store;

import dev.inarow.input.InputException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A run's right to write one file, which it claims before its work starts. A claim is refused if another run has the
 * file, or if writing would destroy an input or a file of another kind.
 *
 * <p>Claims are reentrant, as locks are. A command claims its output with the user's {@code --force} and its inputs, and
 * the library's own claim to that file, on the same thread, is then granted on those terms.
 */
public final class OutputFile implements Closeable {
    private static final ThreadLocal<Map<Path, OutputFile>> CLAIMED = ThreadLocal.withInitial(ConcurrentHashMap::new);

    /** Those of the thread that made this claim. Another thread may close it, as on Ctrl-C. */
    private final Map<Path, OutputFile> claimsOfOwner = CLAIMED.get();

    private final Path path;
    private final FileKind kind;
    private final boolean forced;

    /** Null for a pipe or a device, and for a claim inside another. */
    private final @Nullable RunLock lock;

    private OutputFile(Path path, FileKind kind, boolean forced, @Nullable RunLock lock) {
        this.path = path;
        this.kind = kind;
        this.forced = forced;
        this.lock = lock;
    }

    public static OutputFile claim(Path file, FileKind kind) throws IOException {
        return claim(file, kind, List.of(), false);
    }

    /**
     * Claims a file, until the claim is closed.
     *
     * @param inputs the files that the run reads
     * @param forced whether even an input or a file of another kind may be replaced
     * @throws InputException if the claim is refused
     */
    public static OutputFile claim(Path file, FileKind kind, List<Path> inputs, boolean forced) throws IOException {
        if (file.toString().isBlank() || file.toString().equals("-")) {
            throw new InputException("A " + kind.noun() + " needs a file name, and '" + file + "' is not one.");
        }
        SafeFile.requireWritable(file);
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            if (!kind.mayBeStreamed()) {
                throw new InputException(file + " is not a plain file, so it was left alone. Choose another name.");
            }
            return new OutputFile(file, kind, forced, null);
        }
        Path real = SafeFile.realPathOf(file);
        OutputFile outer = CLAIMED.get().get(real);
        if (outer != null) {
            if (!outer.kind.noun().equals(kind.noun())) {
                throw new InputException(file + " cannot be both the " + outer.kind.noun() + " and the " + kind.noun()
                        + ". Choose another name.");
            }
            return new OutputFile(real, kind, outer.forced, null);
        }
        if (!forced) {
            refuseToDestroy(file, kind, inputs);
        }
        OutputFile claim = new OutputFile(real, kind, forced, RunLock.on(file));
        CLAIMED.get().put(real, claim);
        return claim;
    }

    private static void refuseToDestroy(Path file, FileKind kind, List<Path> inputs) throws IOException {
        if (!Files.exists(file) || Files.size(file) == 0) {
            return;
        }
        for (Path input : inputs) {
            if (Files.exists(input) && Files.isSameFile(input, file)) {
                throw leftAlone(file + " is also an input of this run");
            }
        }
        if (!kind.recognises(file)) {
            throw leftAlone(file + " exists and is not a " + kind.noun());
        }
    }

    public static InputException leftAlone(String reason) {
        return new InputException(reason + ", so it was left alone. Choose another name, or replace it with --force.");
    }

    /** Returns the file itself, through any symbolic links. */
    public Path path() {
        return path;
    }

    /** Tells whether the user has said to replace whatever is there. */
    public boolean isForced() {
        return forced;
    }

    /** Replaces the file in one step, so that a crash or a full disk leaves the old one whole. */
    public void write(ByteBuffer all) throws IOException {
        SafeFile.replace(path, all);
    }

    /** As {@link #write(ByteBuffer)}, but a pipe or a device is just written to. */
    public void write(String text) throws IOException {
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            Files.writeString(path, text);
        } else {
            write(StandardCharsets.UTF_8.encode(text));
        }
    }

    @Override
    public void close() {
        if (lock != null && claimsOfOwner.remove(path, this)) {
            lock.close();
        }
    }
}
