package dev.inarow.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.internal.runtime.store.StoredFile;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class BookTest {
    private static final Budget BUDGET = Budget.standard().withThreads(2).withMemory(4 << 20);

    @TempDir
    Path folder;

    private Book build(String spec, int ply, String name) throws IOException {
        return Book.build(Game.of(spec), ply, folder.resolve(name), BUDGET, Monitor.NONE)
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "tictactoe|9",
                "mnk:4,3,3,gravity|5",
                "mnk:3,3,3,misere,stones=2|4",
                "ultimate:3,1,2,tiebreak|3",
                "cube:3,2|0"
            })
    void answersAsMinimaxDoes(String spec, int ply) throws IOException {
        build(spec, ply, "book");
        Book book = Book.read(folder.resolve("book"));
        Game game = book.game();
        Solver solver = Solver.builder(game).book(book).build();
        Minimax minimax = new Minimax();
        Random random = new Random(3);
        for (int i = 0; i < 100; i++) {
            Position position =
                    RandomPositions.withEmpties(game, game.cells().size() - random.nextInt(ply + 2), random);
            Set<Detail> details = EnumSet.allOf(Detail.class);
            details.removeIf(detail -> random.nextBoolean());
            Solution solution = solver.solve(position, details, Monitor.NONE);
            SolverAgainstMinimaxTest.check(solution, details, minimax);
            assertThat(solution.isComplete()).isTrue();
            assertThat(solution.source()).isEqualTo(position.ply() <= ply ? Source.BOOK : Source.SEARCH);
            if (position.ply() < ply && !details.contains(Detail.LINE)) {
                assertThat(solution.nodes()).isZero();
            }
        }
        assertThat(folder.toFile().list()).containsExactly("book");
    }

    @Test
    void aBookBuiltInManyRunsIsTheSameFile() throws IOException {
        Game game = Game.of("mnk:5,4,4,gravity");
        Path file = folder.resolve("pieces");
        int runs = 1;
        for (;
                Book.build(game, 4, file, BUDGET.withThreads(1).withNodes(10_000), Monitor.NONE)
                        .isEmpty();
                runs++) {
            assertThat(folder.toFile().list()).containsExactly("pieces.part");
            assertThat(runs).isLessThan(100);
            assertThatThrownBy(() -> build(game.spec(), 3, "pieces")).hasMessageContaining("unfinished book");
        }
        build(game.spec(), 4, "whole");
        assertThat(runs).isGreaterThan(2);
        assertThat(file).hasSameBinaryContentAs(folder.resolve("whole"));
    }

    @Test
    void refusesEveryCutAndEveryChangedByte() throws IOException {
        build("tictactoe", 2, "book");
        byte[] whole = Files.readAllBytes(folder.resolve("book"));
        for (int at = 0; at < whole.length; at++) {
            byte[] changed = whole.clone();
            changed[at] ^= 4;
            for (byte[] damaged : new byte[][] {changed, Arrays.copyOf(whole, at)}) {
                Path file = Files.write(folder.resolve("damaged"), damaged);
                assertThatThrownBy(() -> Book.read(file))
                        .isInstanceOf(InputException.class)
                        .hasMessageContaining("damaged");
            }
        }
    }

    @Test
    void refusesALyingHeaderAndANewerVersion() throws IOException {
        Path file = folder.resolve("book");
        new StoredFile("book", 1)
                .write(
                        file,
                        "mnk:3,3,3",
                        ByteBuffer.allocate(12)
                                .putInt(1)
                                .putInt(Integer.MAX_VALUE)
                                .array());
        assertThatThrownBy(() -> Book.read(file)).hasMessageContaining("its header is wrong");
        new StoredFile("book", 1)
                .write(
                        file,
                        "mnk:3,3,3",
                        ByteBuffer.allocate(12).putInt(1).putInt(5).array());
        assertThatThrownBy(() -> Book.read(file)).hasMessageContaining("does not hold the 5 positions");
        new StoredFile("book", 2).write(file, "mnk:3,3,3", new byte[0]);
        assertThatThrownBy(() -> Book.read(file)).hasMessageContaining("Use a newer inarow");
    }

    @Test
    void leavesOtherFilesAndOtherGamesAlone() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes"), "mine");
        assertThatThrownBy(() -> build("tictactoe", 1, "notes")).hasMessageContaining("is not a book");
        assertThat(notes).hasContent("mine");
        Book book = build("tictactoe", 1, "book");
        assertThatThrownBy(() -> Solver.builder(Game.of("qubic")).book(book)).hasMessageContaining("is for mnk:3,3,3");
    }

    @Test
    void refusesABookTooLargeForTheMemory() {
        assertThatThrownBy(() -> build("mnk:100,100,5", 4, "book"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("Try a lower ply");
    }

    /** These files stay as they are for good: they are what users have stored. */
    @ParameterizedTest
    @CsvSource({"v1-gravity.book", "v1-cube.book", "v1-ultimate.book"})
    void opensBooksOfEveryFormatVersion(String name) throws IOException {
        Book book = Book.read(copyOfResource(name));
        Game game = book.game();
        Solver fromBook = Solver.builder(game).book(book).build();
        Solver fromSearch = Solver.builder(game).noBook().build();
        Random random = new Random(5);
        for (int i = 0; i < 20; i++) {
            Position position =
                    RandomPositions.withEmpties(game, game.cells().size() - random.nextInt(book.ply() + 1), random);
            Solution solution = fromBook.solve(position, Detail.DISTANCE);
            assertThat(solution.source()).isEqualTo(Source.BOOK);
            assertThat(solution)
                    .hasToString(fromSearch.solve(position, Detail.DISTANCE).toString());
        }
    }

    @Test
    void goesOnFromACheckpointOfEveryFormatVersion() throws IOException {
        copyOfResource("v1-resumed.book.part");
        build("mnk:5,4,4,gravity", 3, "v1-resumed.book");
        build("mnk:5,4,4,gravity", 3, "fresh");
        assertThat(folder.resolve("v1-resumed.book")).hasSameBinaryContentAs(folder.resolve("fresh"));
        assertThat(folder.resolve("v1-resumed.book.part")).doesNotExist();
    }

    private Path copyOfResource(String name) throws IOException {
        try (InputStream in = BookTest.class.getResourceAsStream(name)) {
            return Files.write(folder.resolve(name), in.readAllBytes());
        }
    }
}
