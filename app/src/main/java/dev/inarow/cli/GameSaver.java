package dev.inarow.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.inarow.batch.Positions;
import dev.inarow.game.Cell;
import dev.inarow.game.Position;
import dev.inarow.game.Side;
import dev.inarow.input.InputException;
import dev.inarow.internal.runtime.store.OutputFile;
import dev.inarow.internal.runtime.store.SavedGames;
import dev.inarow.internal.text.Wording;
import dev.inarow.record.GameRecord;
import dev.inarow.record.RecordFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Saves a game in progress, and keeps other runs off each file from its first save there. Unless forced, it replaces a
 * file only while that holds exactly what was last saved there.
 */
final class GameSaver implements AutoCloseable {
    private record Claimed(OutputFile output, ForceOption.Claims claims) {}

    private final ForceOption force;

    // Both are keyed by the absolute path.
    private final Map<Path, String> lastSaved = new HashMap<>();
    private final Map<Path, Claimed> claimed = new HashMap<>();

    private @Nullable Path latest;
    private @Nullable Position board;

    GameSaver(ForceOption force) {
        this.force = force;
    }

    /** Takes over a file that was resumed. One with more in it, such as comments, will not match and so is kept. */
    void adopt(Path file, GameRecord record) {
        RecordFormat.of(file).filter(format -> format.holds(record.position())).ifPresent(format -> {
            lastSaved.put(file.toAbsolutePath().normalize(), format.write(record.withoutVariations()));
            latest = file;
        });
    }

    /** Says that nobody played the moves of this position, which only put down the stones of a board. */
    void startsFromBoard(Position board) {
        this.board = board;
    }

    /** Gives the board's stones as a set-up, unless the game has been taken back to before it. */
    private GameRecord withSetUp(GameRecord record) {
        List<Cell> moves = record.position().moves();
        if (board == null
                || moves.size() < board.ply()
                || !moves.subList(0, board.ply()).equals(board.moves())) {
            return record;
        }
        return GameRecord.of(Positions.withSetUpFor(record.position(), board.ply()))
                .withNames(record.nameOf(Side.X), record.nameOf(Side.O));
    }

    Optional<Path> latest() {
        return Optional.ofNullable(latest);
    }

    synchronized void save(Path file, GameRecord record) {
        RecordFormat format = RecordFormat.of(file)
                .orElseThrow(() -> new InputException("A saved game's name must end in .sgf or .psq, and "
                        + Wording.quote(file.toString()) + " does not."));
        String text = format.write(format == RecordFormat.SGF ? withSetUp(record) : record);
        Path key = file.toAbsolutePath().normalize();
        Claimed held = claimed.get(key);
        ForceOption.Claims claims = held == null ? force.claims() : held.claims();
        try {
            OutputFile output = held == null ? claims.add(file, SavedGames.KIND) : held.output();
            if (!output.isForced() && Files.exists(file) && !holds(file, lastSaved.getOrDefault(key, ""))) {
                throw OutputFile.leftAlone(Wording.plain(file.toString()) + " exists and holds something else");
            }
            output.write(text);
            claimed.put(key, new Claimed(output, claims));
        } catch (IOException failure) {
            throw FileProblems.cannot("write", Wording.plain(file.toString()), failure);
        } finally {
            if (!claimed.containsKey(key)) {
                claims.close();
            }
        }
        lastSaved.put(key, text);
        latest = file;
    }

    /** Ctrl-C calls it from another thread. */
    @Override
    public synchronized void close() {
        claimed.values().forEach(held -> held.claims().close());
        claimed.clear();
    }

    private static boolean holds(Path file, String text) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        return Files.isRegularFile(file)
                && Files.size(file) == bytes.length
                && Arrays.equals(Files.readAllBytes(file), bytes);
    }
}
