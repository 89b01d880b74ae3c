package dev.inarow.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.inarow.input.InputException;
import dev.inarow.internal.runtime.store.SafeFile;
import dev.inarow.internal.text.Wording;
import dev.inarow.record.GameRecord;
import dev.inarow.record.RecordFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Saves a game in progress. It replaces a file only while that holds exactly what was last saved there. */
final class SaveSlot {
    private final Map<Path, String> ours = new HashMap<>();
    private @Nullable Path latest;

    /** Takes over a file that was resumed. One with more in it, such as comments, will not match and so is kept. */
    void adopt(Path file, GameRecord record) {
        RecordFormat.of(file)
                .filter(format -> format.holds(record.position().game()))
                .ifPresent(format -> {
                    ours.put(file.toAbsolutePath().normalize(), format.write(record));
                    latest = file;
                });
    }

    Optional<Path> latest() {
        return Optional.ofNullable(latest);
    }

    void save(Path file, GameRecord record) {
        String text = RecordFormat.of(file)
                .orElseThrow(() -> new InputException("A saved game's name must end in .sgf or .psq, and "
                        + Wording.quote(file.toString()) + " does not."))
                .write(record);
        Path key = file.toAbsolutePath().normalize();
        try {
            if (Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !holds(file, ours.getOrDefault(key, ""))) {
                throw new InputException(Wording.plain(file.toString())
                        + " exists and holds something else, so it was left alone. Choose another name.");
            }
            SafeFile.replace(Files.exists(file) ? file.toRealPath() : file, UTF_8.encode(text));
        } catch (IOException failure) {
            throw FileProblems.cannot("write", Wording.plain(file.toString()), failure);
        }
        ours.put(key, text);
        latest = file;
    }

    private static boolean holds(Path file, String text) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        return Files.isRegularFile(file)
                && Files.size(file) == bytes.length
                && Arrays.equals(Files.readAllBytes(file), bytes);
    }
}
