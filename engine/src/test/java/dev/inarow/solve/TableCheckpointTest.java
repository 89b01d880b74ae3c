package dev.inarow.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.inarow.checker.Checker;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.game.Status;
import dev.inarow.input.InputException;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class TableCheckpointTest {
    private static final Budget SMALL = Budget.standard().withThreads(1).withMemory(4 << 20);

    @TempDir
    Path folder;

    private Solver solver(Position position, Budget budget) throws IOException {
        return Solver.builder(position.game())
                .budget(budget)
                .noBook()
                .checkpoint(folder)
                .build();
    }

    /** One for each kind of table. No single run has enough nodes, so the answer shows that the work adds up. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mnk:5,5,4,gravity | ''
            mnk:4,4,4,misere  | a1 b2 c3
            mnk:6,5,4         | ''
            mnk:7,7,5         | ''
            mnk:9,8,6         | ''
            mnk:9,9,6         | e5
            """)
    void shortRunsAddUpToTheAnswerAndItsProof(String spec, String moves) throws IOException {
        Position position = Game.of(spec).parse(moves);
        Solution whole =
                Solver.builder(position.game()).budget(SMALL).noBook().build().solve(position);
        Budget part = SMALL.withNodes(whole.nodes() * 3 / 4);
        Solution solution = solver(position, part).solve(position);
        assertThat(solution.isComplete()).isFalse();
        for (int run = 0; run < 6 && !solution.isComplete(); run++) {
            solution = solver(position, part).solve(position);
        }
        assertThat(solution.value()).isEqualTo(whole.value());
        assertThat(solution.nodes()).isGreaterThan(part.nodes().orElseThrow());

        Solver withOtherMemory = solver(position, SMALL.withMemory(1 << 20));
        Path file = folder.resolve("proof");
        withOtherMemory
                .prove(withOtherMemory.solve(position), Monitor.NONE)
                .orElseThrow()
                .write(file);
        assertThat(Checker.check(file).isValid()).isTrue();
    }

    @Test
    void oneSolverCountsTheNodesOfAllItsRuns() throws IOException {
        Position start = Game.of("mnk:5,5,4,gravity").start();
        Solver solver = solver(start, SMALL.withNodes(2000));
        long first = solver.solve(start).nodes();
        long second = solver.solve(start).nodes();
        assertThat(second).isGreaterThanOrEqualTo(first + 2000);
        assertThat(solver(start, SMALL.withNodes(2000)).solve(start).nodes()).isGreaterThanOrEqualTo(second + 2000);
    }

    @Test
    void aFolderServesOnePosition() throws IOException {
        Position start = Game.of("tictactoe").start();
        solver(start, SMALL).solve(start);
        assertThatThrownBy(() -> solver(start, SMALL).solve(start.play("b2")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("holds other work");
    }

    @Test
    void aDamagedSnapshotIsRefusedAndLeftAlone() throws IOException {
        Position start = Game.of("tictactoe").start();
        solver(start, SMALL).solve(start);
        Path snapshot = folder.resolve("snapshot");
        byte[] whole = Files.readAllBytes(snapshot);
        byte[] flipped = whole.clone();
        flipped[whole.length / 2] ^= 1;
        for (byte[] damaged : new byte[][] {flipped, Arrays.copyOf(whole, 100), Arrays.copyOf(whole, 17), {}}) {
            Files.write(snapshot, damaged);
            assertThatThrownBy(() -> solver(start, SMALL))
                    .isInstanceOf(InputException.class)
                    .hasMessageContainingAll(snapshot.toString(), "starts again");
            assertThat(snapshot).hasBinaryContent(damaged);
        }
    }

    /** Each sample is of a finished solve. If entries changed their meaning or their place, it would have to be searched again. */
    @ParameterizedTest
    @CsvSource({"'mnk:5,5,4,gravity', DRAW", "'mnk:4,4,3,misere', O_WINS", "'mnk:9,9,6', DRAW", "'mnk:7,7,5', DRAW"})
    void snapshotsOfVersion1KeepTheirMeaning(String spec, Status result) throws IOException {
        try (FileSystem samples = FileSystems.newFileSystem(Path.of("src/test/resources/v1-snapshots.zip"))) {
            for (String name : List.of("job", "snapshot")) {
                Files.copy(samples.getPath(spec.replaceAll("\\W", "-"), name), folder.resolve(name));
            }
        }
        Position start = Game.of(spec).start();
        Budget tooFew = SMALL.withNodes(5000);
        assertThat(Solver.builder(start.game())
                        .budget(tooFew)
                        .noBook()
                        .build()
                        .solve(start)
                        .result())
                .isEmpty();
        assertThat(solver(start, tooFew).solve(start).result()).contains(result);
    }
}
