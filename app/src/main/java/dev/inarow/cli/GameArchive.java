package dev.inarow.cli;

import dev.inarow.game.Game;
import dev.inarow.input.InputException;
import dev.inarow.internal.runtime.store.SafeFile;
import dev.inarow.record.GameRecord;
import dev.inarow.record.RecordFormat;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Saves a match's games as they end, in a file each. It writes only to files that are new or empty. */
final class GameArchive {
    private final List<RecordFormat> formats;

    /** The file for a match of one game, which needs no number. */
    private final @Nullable Path single;

    /** What the names of numbered files start with. */
    private final String stem;

    private final long numbersTaken;

    /** Refuses a bad place now, before any game is played. */
    GameArchive(Path place, Game game, long games) {
        Optional<RecordFormat> named = Files.isDirectory(place) ? Optional.empty() : RecordFormat.of(place);
        named.ifPresent(format -> format.require(game));
        formats = named.map(List::of)
                .orElseGet(() -> Arrays.stream(RecordFormat.values())
                        .filter(format -> format.holds(game))
                        .toList());
        single = named.isPresent() && games == 1 ? place : null;
        stem = named.isPresent()
                ? place.toString().replaceFirst("\\.[^.]*$", "-")
                : place.resolve("game-").toString();
        try {
            if (named.isEmpty()) {
                makeFolder(place);
            }
            numbersTaken = single == null ? highestNumber(Path.of(stem).toAbsolutePath()) : 0;
            if (single != null) {
                claim(single);
            }
        } catch (IOException failure) {
            throw FileProblems.cannot("write", place, failure);
        }
    }

    private static void makeFolder(Path place) throws IOException {
        if (Files.isDirectory(place)) {
            return;
        }
        if (Files.exists(place)
                || place.toString().equals("-")
                || String.valueOf(place.getFileName()).matches(".+\\.[A-Za-z]{2,4}")) {
            throw new InputException(
                    "--save takes a .sgf file, a .psq file or a folder, and " + place + " is none of them.");
        }
        Files.createDirectories(place);
    }

    private static void claim(Path file) throws IOException {
        if (Files.exists(file) && Files.size(file) > 0) {
            throw new InputException(file + " exists, so it was left alone. Choose another name.");
        }
        Files.writeString(file, "", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    private static long highestNumber(Path stem) throws IOException {
        Path folder = Objects.requireNonNull(stem.getParent());
        Pattern numbered =
                Pattern.compile(Pattern.quote(String.valueOf(stem.getFileName())) + "([0-9]{1,15})\\.(?i:sgf|psq)");
        try (Stream<Path> files = Files.list(folder)) {
            if (!Files.isWritable(folder)) {
                throw new AccessDeniedException(folder.toString());
            }
            return files.map(file -> numbered.matcher(String.valueOf(file.getFileName())))
                    .filter(Matcher::matches)
                    .mapToLong(name -> Long.parseLong(name.group(1)))
                    .max()
                    .orElse(0);
        }
    }

    void add(GameRecord record) {
        for (RecordFormat format : formats) {
            Path file = single != null
                    ? single
                    : Path.of(stem
                            + String.format(Locale.ROOT, "%04d", numbersTaken + record.number())
                            + format.extension());
            try {
                if (single == null && Files.exists(file)) {
                    throw new FileAlreadyExistsException(file.toString());
                }
                SafeFile.replace(
                        Files.exists(file) ? file.toRealPath() : file,
                        StandardCharsets.UTF_8.encode(format.write(record)));
            } catch (IOException failure) {
                throw FileProblems.cannot("write", file, failure);
            }
        }
    }
}
