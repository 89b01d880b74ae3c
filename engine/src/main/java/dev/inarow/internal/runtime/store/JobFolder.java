package dev.inarow.internal.runtime.store;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.inarow.input.InputException;
import dev.inarow.internal.text.Wording;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A folder in which one job keeps its work, and which one process has at a time. Its file {@code job} says whose it is. */
public final class JobFolder implements Closeable {
    private static final StoredFile JOB = new StoredFile("job", 1);
    private static final String LOCK = "lock";

    private final Path path;
    private final FileChannel lock;
    private final boolean temporary;

    private JobFolder(Path path, FileChannel lock, boolean temporary) {
        this.path = path;
        this.temporary = temporary;
        this.lock = lock;
    }

    /**
     * Makes the folder, or takes one that is empty or holds the same job.
     *
     * @param named null for a temporary folder, which closing deletes
     * @param job tells it from the game's other jobs, in words such as "a census". It is stored, so the wording stays
     * @throws InputException if the folder holds anything else, or is in use
     */
    public static JobFolder claim(@Nullable Path named, String spec, String job) throws IOException {
        Path path = named != null ? named : Files.createTempDirectory("inarow-");
        if (path.toString().isBlank() || (Files.exists(path) && !Files.isDirectory(path))) {
            throw new InputException("'" + path + "' is not a folder. Choose another name.");
        }
        Files.createDirectories(path);
        refuseAnother(path, spec, job);
        JobFolder folder = new JobFolder(path, FileChannel.open(path.resolve(LOCK), CREATE, WRITE), named == null);
        try {
            folder.take(spec, job);
            return folder;
        } catch (IOException | RuntimeException failure) {
            folder.close();
            throw failure;
        }
    }

    private void take(String spec, String job) throws IOException {
        if (!SafeFile.tryLock(lock)) {
            throw new InputException(path + " is in use by another run. Wait for that one, or choose another folder.");
        }
        refuseAnother(path, spec, job);
        // A kill may have left drafts.
        for (Path file : filesOf(path)) {
            if (isDraftOf(".+", file)) {
                Files.delete(file);
            }
        }
        if (!Files.exists(label())) {
            JOB.writeInJobFolder(label(), spec, job.getBytes(US_ASCII));
        }
    }

    private static void refuseAnother(Path path, String spec, String job) throws IOException {
        Path label = path.resolve(JOB.noun());
        if (Files.exists(label)) {
            StoredFile.Contents found = JOB.read(label);

            if (!found.spec().equals(spec) || !found.text().equals(job)) {
                throw new InputException(
                        path + " holds other work, " + Wording.quote(found.spec() + ", " + found.text(), 200)
                                + ", so it was left alone. Choose another folder.");
            }
        } else if (!filesOf(path).stream().allMatch(file -> file.endsWith(LOCK) || isDraftOf(JOB.noun(), file))) {
            throw new InputException(
                    path + " holds files that are no checkpoint, so it was left alone. Choose another folder.");
        }
    }

    private static boolean isDraftOf(String namePattern, Path file) {
        return file.getFileName().toString().matches(namePattern + "\\.\\d+\\.tmp");
    }

    private static List<Path> filesOf(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }

    public Path path() {
        return path;
    }

    /** Returns the one file that is always there. */
    public Path label() {
        return path.resolve(JOB.noun());
    }

    /** Lists what it holds, by name. */
    public List<Path> files() throws IOException {
        return filesOf(path);
    }

    private static void delete(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }

    @Override
    public void close() throws IOException {
        lock.close();
        if (temporary) {
            delete(path);
        }
    }
}
