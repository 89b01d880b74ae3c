package dev.inarow.atlas;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.inarow.game.Game;
import dev.inarow.game.Status;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;

/** The two lists that the atlas rests on: what inarow has proved, and what it cites. */
final class AtlasSources {
    /**
     * A result that an {@link AtlasCheck} has confirmed, and can again.
     *
     * @param oBlocks the proof shows that O stops every line with no threat of its own
     * @param quick proving it takes a few seconds at most
     */
    record Proved(Game game, Status result, boolean oBlocks, boolean quick) {}

    record Cited(Game game, Status result, String source) {}

    static final List<Proved> PROVED = rows("proved.tsv").stream()
            .map(row -> new Proved(Game.of(row[0]), resultOf(row[1]), row[2].equals("blocks"), row[3].equals("quick")))
            .toList();

    static final List<Cited> CITED = rows("cited.tsv").stream()
            .map(row -> new Cited(Game.of(row[0]), resultOf(row[1]), row[2]))
            .toList();

    private AtlasSources() {}

    /** Reads a winner as these lists and the checker write it. */
    static Status resultOf(String winner) {
        return switch (winner) {
            case "x" -> Status.X_WINS;
            case "o" -> Status.O_WINS;
            case "draw" -> Status.DRAW;
            default -> throw new IllegalArgumentException(winner);
        };
    }

    private static List<String[]> rows(String name) {
        try (InputStream in = Objects.requireNonNull(AtlasSources.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> line.split("\t", -1))
                    .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
