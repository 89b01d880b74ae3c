package dev.inarow.internal.arena.match;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.inarow.game.Game;
import dev.inarow.input.InputException;
import dev.inarow.internal.runtime.store.OutputFile;
import dev.inarow.internal.runtime.store.SafeFile;
import dev.inarow.internal.runtime.store.SavedGames;
import dev.inarow.internal.runtime.store.StoredFile;
import dev.inarow.internal.text.Wording;
import dev.inarow.job.Monitor;
import dev.inarow.record.GameRecord;
import dev.inarow.record.RecordFormat;
import dev.inarow.record.RecordReader;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** A match's games in one SGF file. Until the match is complete FILE.job describes it, so that it can be resumed. */
public final class MatchFile implements Closeable {
    private static final StoredFile JOB = new StoredFile("match-job", 1);

    private final Path file;
    private final Path job;
    private final Game game;
    private final OutputFile claim;
    private final FileChannel channel;

    private MatchFile(Path file, Game game, OutputFile claim) throws IOException {
        this.file = file;
        this.game = game;
        this.claim = claim;
        job = file.resolveSibling(file.getFileName() + ".job");
        channel = FileChannel.open(claim.path(), CREATE, READ, WRITE);
    }

    /** Keeps other runs off the file, until it is closed. */
    public static MatchFile claim(Path file, Game game) throws IOException {
        OutputFile claim = OutputFile.claim(file, SavedGames.KIND);
        try {
            return new MatchFile(file, game, claim);
        } catch (IOException | RuntimeException failure) {
            claim.close();
            throw failure;
        }
    }

    /**
     * Passes on the games of a stopped match with this description. Any other contents are refused, or replaced if the
     * claim is forced. If the monitor cancels, the later games are not passed on, and so none may be added.
     *
     * @return false if the file starts empty, so that any games that were passed on are void
     */
    public boolean resume(String description, Consumer<GameRecord> earlierGames, Monitor monitor) throws IOException {
        if (channel.size() > 0) {
            try {
                requireSameMatch(description);
                readGames(earlierGames, monitor);
                return true;
            } catch (InputException refusal) {
                if (!claim.isForced()) {
                    throw refusal;
                }
            }
        }
        try (OutputFile jobFile = OutputFile.claim(job, JOB, List.of(), claim.isForced())) {
            channel.truncate(0);
            jobFile.write(JOB.wrap(game.spec(), description.getBytes(UTF_8)));
        }
        return false;
    }

    private void requireSameMatch(String description) throws IOException {
        if (!Files.exists(job)) {
            throw OutputFile.leftAlone(file + " exists");
        }
        StoredFile.Contents saved = JOB.read(job);
        String found = saved.spec() + " " + saved.text();
        if (!found.equals(game.spec() + " " + description)) {
            throw OutputFile.leftAlone(file + " holds the unfinished match " + Wording.quote(found, 300));
        }
    }

    /** Only a game's last line ends in a bracket. A kill may have left the last game without it, which is cut off. */
    private void readGames(Consumer<GameRecord> earlierGames, Monitor monitor) throws IOException {
        InputStream in = new BufferedInputStream(Channels.newInputStream(channel));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        long games = 0;
        for (int last = 0, letter = in.read(); letter >= 0; last = letter, letter = in.read()) {
            bytes.write(letter);
            if (last == ')' && (letter == '\n' || letter == '\r')) {
                passOn(bytes.toString(UTF_8), ++games, earlierGames);
                bytes.reset();
                if (monitor.isCancelled()) {
                    return;
                }
            }
        }
        String rest = bytes.toString(UTF_8).trim();
        if (rest.isEmpty() || (rest.startsWith("(") && !rest.endsWith(")"))) {
            channel.truncate(channel.size() - bytes.size());
        } else {
            passOn(rest, ++games, earlierGames);
            SafeFile.append(channel, "\n");
        }
    }

    private void passOn(String text, long place, Consumer<GameRecord> earlierGames) {
        try {
            RecordReader.parse(game, text).forEach(earlierGames);
        } catch (InputException refusal) {
            throw new InputException(file + ", game " + place + ": " + refusal.getMessage(), refusal);
        }
    }

    /** Adds the whole game, or else nothing and throws an {@link UncheckedIOException}. */
    public void add(GameRecord record) {
        try {
            SafeFile.append(channel, RecordFormat.SGF.write(record));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Leaves just the games, which no later run adds to. */
    public void finish() throws IOException {
        channel.force(true);
        Files.deleteIfExists(job);
    }

    @Override
    public void close() throws IOException {
        try (claim) {
            channel.close();
        }
    }
}
