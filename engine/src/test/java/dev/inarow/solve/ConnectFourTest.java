package dev.inarow.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.game.Status;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.solver.book.BookKeys;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The search and the bundled book, against each other and against published data. */
final class ConnectFourTest {
    private static final Game GAME = Game.of("connect4");
    private static final Book BOOK = Book.bundled(GAME).orElseThrow();

    private final BookKeys keys = new BookKeys(BOOK.table().rules());

    private static Path data(String name) {
        Path file = Path.of(System.getProperty("inarow.data", ""), name);
        assumeTrue(Files.exists(file), "Skipped: the public data is not at " + file);
        return file;
    }

    private int bookScore(Position position) {
        return BOOK.table().scoreAfter(Bridge.sequenceOf(position), keys).orElseThrow();
    }

    @Test
    void theOpeningNeedsNoSearch() {
        Solver solver = Solver.of(GAME);
        Solution start = solver.solve(GAME.start(), Detail.DISTANCE, Detail.EACH_MOVE);
        assertThat(start).hasToString("win in 41");
        assertThat(start.bestMove()).hasValue(GAME.cell("d1"));
        assertThat(start.source()).isEqualTo(Source.BOOK);
        assertThat(start.nodes()).isZero();
        assertThat(solver.solve(GAME.parse("4453"), Detail.DISTANCE).score()).hasValue(-2);
    }

    @Test
    void theBookAgreesWithTheSearch() {
        Solver fromSearch = Solver.builder(GAME).noBook().build();
        Solver fromBook = Solver.of(GAME);
        Random random = new Random(11);
        for (int i = 0; i < 10; i++) {
            Position position = RandomPositions.withEmpties(GAME, 42 - BOOK.ply(), random);
            Solution searched = fromSearch.solve(position, Detail.DISTANCE);
            assertThat(searched.source()).isEqualTo(Source.SEARCH);
            assertThat(fromBook.solve(position, Detail.DISTANCE).score()).isEqualTo(searched.score());
        }
    }

    @ParameterizedTest
    @CsvSource({"L3_R1,1000", "L2_R1,1000", "L2_R2,1000", "L1_R1,1000", "L1_R2,30", "L1_R3,3"})
    void givesPonsScores(String set, int lines) throws IOException {
        Solver solver = Solver.builder(GAME).noBook().build();
        List<String> all = Files.readAllLines(data("connect4/Test_" + set));
        for (int i = 0; i < all.size(); i++) {
            String[] words = all.get(i).split(" ", -1);
            Position position = GAME.parse(words[0]);
            int score = Integer.parseInt(words[1]);
            if (i < lines) {
                assertThat(solver.solve(position, Detail.DISTANCE).score())
                        .as(words[0])
                        .hasValue(score);
            }
            if (position.ply() <= BOOK.ply()) {
                assertThat((bookScore(position) + Integer.signum(score)) / 2)
                        .as(words[0])
                        .isEqualTo(score);
            }
        }
    }

    @Test
    void theBookHasThePublishedNumbersOfWinsDrawsAndLosses() throws IOException {
        List<String> rows = Files.readAllLines(data("connect4/positions_by_ply_7x6.tsv"));
        Set<Position> positions = Set.of(GAME.start());
        for (int ply = 0; ply <= BOOK.ply(); ply++) {
            int[] counts = new int[3];
            for (Position position : positions) {
                int forX = position.isOver()
                        ? (position.status() == Status.X_WINS ? 1 : -1)
                        : Integer.signum(bookScore(position)) * (ply % 2 == 0 ? 1 : -1);
                counts[1 - forX]++;
            }
            assertThat(rows.get(ply + 1))
                    .startsWith(ply + "\t" + counts[0] + "\t" + counts[1] + "\t" + counts[2] + "\t");
            if (ply < BOOK.ply()) {
                positions = positions.stream()
                        .flatMap(from -> from.legalMoves().stream().map(from::play))
                        .collect(Collectors.toSet());
            }
        }
    }

    @Test
    void theBookHasEveryLabelOfTheUciDataSet() throws IOException {
        try (BufferedReader rows = new BufferedReader(new InputStreamReader(
                new GZIPInputStream(Files.newInputStream(data("uci/connect-4.rebuilt.data.gz"))),
                StandardCharsets.US_ASCII))) {
            assertThat(rows.lines()
                            .filter(row -> row.endsWith(List.of("loss", "draw", "win")
                                    .get(1 + Integer.signum(bookScore(GAME.parseBoard(row))))))
                            .count())
                    .isEqualTo(67_557);
        }
    }
}
