package dev.inarow.cli;

import dev.inarow.game.Game;
import dev.inarow.input.InputException;
import dev.inarow.internal.runtime.store.OutputFile;
import dev.inarow.internal.runtime.store.SafeFile;
import dev.inarow.internal.runtime.store.SavedGames;
import dev.inarow.record.GameRecord;
import dev.inarow.record.RecordFormat;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Saves a match's games as they end, in a file each. Unless forced, it writes only to files that are new or empty. */
final class GameArchive {
    private final Path place;
    private final ForceOption.Claims claims;

    /** The format that the place's name ends in; none for a folder. */
    private final Optional<RecordFormat> namedFormat;

    private final List<RecordFormat> formats;

    /** What the names of numbered files start with. */
    private final String stem;

    /** The file for a match of one game, which needs no number. */
    private @Nullable OutputFile single;

    private long numbersTaken;
    private boolean forced;

    GameArchive(Path place, Game game, ForceOption.Claims claims) {
        this.place = place;
        this.claims = claims;
        namedFormat = Files.isDirectory(place) ? Optional.empty() : RecordFormat.of(place);
        namedFormat.ifPresent(format -> format.require(game));
        formats = namedFormat
                .map(List::of)
                .orElseGet(() -> Arrays.stream(RecordFormat.values())
                        .filter(format -> format.holds(game))
                        .toList());
        stem = namedFormat.isPresent()
                ? place.toString().replaceFirst("\\.[^.]*$", "-")
                : place.resolve("game-").toString();
    }

    /** Claims the place for a match of so many games, or refuses it before any is played. */
    void open(long games) {
        try {
            if (namedFormat.isPresent() && games == 1) {
                single = claims.add(place, SavedGames.KIND);
                if (!single.isForced() && Files.exists(place) && Files.size(place) > 0) {
                    throw OutputFile.leftAlone(place + " exists");
                }
                return;
            }
            if (namedFormat.isEmpty()) {
                makeFolder(place);
            }
            // One claim, on a name that is never written, stands for all the numbers.
            forced = claims.add(Path.of(stem + "NNNN"), SavedGames.KIND).isForced();
            numbersTaken = highestNumber(Path.of(stem).toAbsolutePath());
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

    private static long highestNumber(Path stem) throws IOException {
        Path folder = Objects.requireNonNull(stem.getParent());
        Pattern numbered =
                Pattern.compile(Pattern.quote(String.valueOf(stem.getFileName())) + "([0-9]{1,15})\\.(?i:sgf|psq)");
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> numbered.matcher(String.valueOf(file.getFileName())))
                    .filter(Matcher::matches)
                    .mapToLong(name -> Long.parseLong(name.group(1)))
                    .max()
                    .orElse(0);
        }
    }

    void add(GameRecord record) {
        for (RecordFormat format : formats) {
            String number = String.format(Locale.ROOT, "%04d", numbersTaken + record.number());
            Path file = single != null ? place : Path.of(stem + number + format.extension());
            try {
                if (single != null) {
                    single.write(format.write(record));
                } else if (Files.exists(file) && !forced) {
                    throw OutputFile.leftAlone(file + " was made while the match ran");
                } else {
                    SafeFile.replace(file, StandardCharsets.UTF_8.encode(format.write(record)));
                }
            } catch (IOException failure) {
                throw FileProblems.cannot("write", file, failure);
            }
        }
    }
}
