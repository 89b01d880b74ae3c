package dev.inarow.census;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.solve.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class DatasetApiTest {
    private static final Budget BUDGET = Budget.standard().withThreads(1);
    private static final Game TIC_TAC_TOE = Game.of("tictactoe");
    private static final Dataset OPENINGS = Dataset.builder(TIC_TAC_TOE).ply(2).build();

    @TempDir
    Path folder;

    private static List<String> linesOf(Dataset dataset) {
        List<String> lines = new ArrayList<>();
        dataset.forEachLine(lines::add, BUDGET, Monitor.NONE);
        return lines;
    }

    @Test
    void streamsEachPositionOnceWithItsValue() {
        Map<Position, String> rows = new HashMap<>();
        Dataset.Outcome outcome = OPENINGS.forEachRow(rows::put, BUDGET, Monitor.NONE);
        assertThat(outcome.isComplete()).isTrue();
        assertThat(outcome.rows()).isEqualTo(72).isEqualTo(rows.size());
        Solver solver = Solver.of(TIC_TAC_TOE);
        rows.forEach((position, value) -> assertThat(value)
                .isEqualToIgnoringCase(solver.solve(position).value().name()));
    }

    @Test
    void saysWhenASampleIsShort() {
        List<String> heard = new ArrayList<>();
        Dataset sample = Dataset.builder(TIC_TAC_TOE)
                .ply(1)
                .sample(10)
                .onNotice(heard::add)
                .build();
        assertThat(sample.forEachLine(line -> {}, BUDGET, Monitor.NONE).notices())
                .containsExactly("Only 9 of the 10 positions asked for were found.")
                .isEqualTo(heard);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mnk:1,65536,2,gravity | false
            mnk:1,65536,2,gravity | true
            cube:3,9              | false
            mnk:256,256,256       | true
            """)
    void aCancelledDataSetStopsEarlyOnAnyBoard(String spec, boolean sampled) {
        Dataset.Builder builder = Dataset.builder(Game.of(spec)).finalOnly(true);
        Dataset dataset = (sampled ? builder.sample(5) : builder).build();
        Dataset.Outcome outcome =
                dataset.forEachLine(line -> {}, BUDGET.withMemory(1L << 30), new CancellingMonitor(3));
        assertThat(outcome.isComplete()).isFalse();
        assertThat(outcome.rows()).isZero();
    }

    @Test
    void aSecondRunOnTheSameFileIsRefused() throws IOException {
        Path file = folder.resolve("rows.csv");
        AtomicInteger refusals = new AtomicInteger();
        Runnable secondRun = () -> {
            assertThatThrownBy(() -> OPENINGS.write(file, BUDGET, Monitor.NONE))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining("another run");
            refusals.incrementAndGet();
        };
        Monitor startingASecondRun = new Monitor() {
            @Override
            public boolean isCancelled() {
                if (refusals.get() == 0) {
                    CompletableFuture.runAsync(secondRun).join();
                }
                return false;
            }
        };
        assertThat(OPENINGS.write(file, BUDGET, startingASecondRun).isComplete())
                .isTrue();
        assertThat(refusals).hasValue(1);
        assertThat(Files.readAllLines(file)).isEqualTo(linesOf(OPENINGS));
        assertThat(folder.toFile().list()).containsExactly("rows.csv");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rows.csv", "rows.data", "rows.arff", "rows.jsonl", "rows.csv.gz"})
    void replacesADataSetOfAnyGameAndKeepsItsPermissions(String name) throws IOException {
        assumeTrue(folder.getFileSystem().supportedFileAttributeViews().contains("posix"));
        Path file = folder.resolve(name);
        for (String spec : List.of("mnk:3,2,3,gravity", "cube:2,3", "ultimate:2,2,2")) {
            Dataset.builder(Game.of(spec)).ply(1).build().write(file, BUDGET, Monitor.NONE);
            Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
            assertThat(OPENINGS.write(file, BUDGET, Monitor.NONE).rows()).isEqualTo(72);
            assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-r-----"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"name,age\nx,7\n", "a1,b1,class\nx,o,mine\n", "{\"moves\":[]}\n", "@relation iris\n"})
    void leavesAnyOtherFileAlone(String text) throws IOException {
        Path file = Files.writeString(folder.resolve("mine.csv"), text);
        assertThatThrownBy(() -> OPENINGS.write(file, BUDGET, Monitor.NONE))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("is not a data set");
        assertThat(Files.readString(file)).isEqualTo(text);
        assertThat(folder.toFile().list()).containsExactly("mine.csv");
    }

    @Test
    void aFileStoppedAtAnyPointIsFinishedByTheNextCall() throws IOException {
        Path file = folder.resolve("rows.jsonl");
        Dataset dataset =
                Dataset.builder(TIC_TAC_TOE).ply(2).format(Dataset.Format.JSONL).build();
        int calls = 1;
        while (!dataset.write(file, BUDGET, new CancellingMonitor(3 * calls)).isComplete()) {
            assertThat(file).doesNotExist();
            calls++;
        }
        assertThat(calls).isGreaterThan(2);
        assertThat(Files.readAllLines(file)).isEqualTo(linesOf(dataset));
    }
}
