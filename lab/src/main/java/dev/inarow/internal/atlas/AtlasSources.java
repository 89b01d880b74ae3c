package dev.inarow.internal.atlas;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.inarow.game.Status;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;

/** The two lists that the atlas rests on. */
public final class AtlasSources {
    /**
     * A result that {@link AtlasCheck} has borne out, and can again.
     *
     * @param blocks the proof shows that O stops every line with no threat of its own
     */
    public record Proved(String spec, Status result, boolean blocks, boolean quick) {}

    public static final List<Proved> PROVED = rows("proved.tsv").stream()
            .map(row -> new Proved(row[0], AtlasRow.resultOf(row[1]), row[2].equals("blocks"), row[3].equals("quick")))
            .toList();

    static final List<AtlasRow> CITED = rows("cited.tsv").stream()
            .map(row -> new AtlasRow(row[0], AtlasRow.resultOf(row[1]), AtlasRow.Basis.CITED, row[2]))
            .toList();

    private AtlasSources() {}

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
