package dev.inarow.internal.arena.match;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.inarow.game.Game;
import dev.inarow.input.InputException;
import dev.inarow.internal.runtime.store.SafeFile;
import dev.inarow.internal.runtime.store.StoredFile;
import dev.inarow.internal.text.Wording;
import dev.inarow.record.GameRecord;
import dev.inarow.record.RecordFormat;
import dev.inarow.record.RecordReader;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** A match's games in one SGF file. Until the match is complete FILE.job says whose they are, so that it can go on. */
public final class MatchFile implements Closeable {
    private static final StoredFile JOB = new StoredFile("match-job", 1);

    private final Path file;
    private final Path job;
    private final Game game;

    /** The only way to the file, since closing another would let go of the lock. */
    private final FileChannel channel;

    public MatchFile(Path file, Game game) throws IOException {
        this.file = file;
        this.game = game;
        job = file.resolveSibling(file.getFileName() + ".job");
        SafeFile.requireWritable(file);
        channel = FileChannel.open(file, CREATE, READ, WRITE);
    }

    /**
     * Takes a file that is empty, or whose match has the same terms. It passes on the games that are there.
     *
     * @param terms tell the match from others. They are stored, so their wording stays
     */
    public void claim(String terms, Consumer<GameRecord> earlier) throws IOException {
        if (!SafeFile.tryLock(channel)) {
            throw new InputException(file + " is in use by another run. Wait for that one, or choose another name.");
        }
        if (channel.size() == 0) {
            JOB.write(job, game.spec(), terms.getBytes(UTF_8));
            return;
        }
        if (!Files.exists(job)) {
            throw new InputException(file + " exists, so it was left alone. Choose another name.");
        }
        StoredFile.Contents saved = JOB.read(job);
        String found = saved.spec() + " " + saved.text();
        if (!found.equals(game.spec() + " " + terms)) {
            throw new InputException(file + " holds the unfinished match " + Wording.quote(found, 300)
                    + ", so it was left alone. Finish that, or choose another name.");
        }
        recall(earlier);
    }

    /** Reads a game at a time. Only a game's last line ends in a bracket, and a kill may have left one without it. */
    private void recall(Consumer<GameRecord> earlier) throws IOException {
        InputStream in = new BufferedInputStream(Channels.newInputStream(channel));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        long games = 0;
        for (int last = 0, letter = in.read(); letter >= 0; last = letter, letter = in.read()) {
            bytes.write(letter);
            if (last == ')' && (letter == '\n' || letter == '\r')) {
                passOn(bytes.toString(UTF_8), ++games, earlier);
                bytes.reset();
            }
        }
        String rest = bytes.toString(UTF_8).trim();
        if (rest.isEmpty() || (rest.startsWith("(") && !rest.endsWith(")"))) {
            channel.truncate(channel.size() - bytes.size());
        } else {
            passOn(rest, ++games, earlier);
            SafeFile.append(channel, "\n");
        }
    }

    private void passOn(String text, long place, Consumer<GameRecord> earlier) {
        try {
            RecordReader.parse(game, text).forEach(earlier);
        } catch (InputException refusal) {
            throw new InputException(file + ", game " + place + ": " + refusal.getMessage(), refusal);
        }
    }

    public void add(GameRecord record) throws IOException {
        SafeFile.append(channel, RecordFormat.SGF.write(record));
    }

    /** Leaves just the games, which no later run adds to. */
    public void finish() throws IOException {
        channel.force(true);
        Files.deleteIfExists(job);
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
