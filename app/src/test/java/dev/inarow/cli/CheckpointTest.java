package dev.inarow.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.inarow.game.Game;
import dev.inarow.job.Monitor;
import dev.inarow.solve.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code --checkpoint}, and what is refused before Spark would start. */
final class CheckpointTest {
    @TempDir
    Path folder;

    @Test
    void aSolveWithACheckpointHasTheUsualFieldsAndAProof() {
        String solve = "solve mnk:4,3,3 --json --checkpoint " + folder.resolve("parts");
        Run first = Run.of(solve);
        assertThat(first.object().fieldNames())
                .toIterable()
                .containsExactlyElementsOf(Run.of("solve mnk:4,3,3 --json").object()::fieldNames);
        assertThat(first.object().get("winner").asText()).isEqualTo("x");

        Path proof = folder.resolve("proof");
        Run again = Run.of(solve + " --proof " + proof);
        assertThat(again.object().get("nodes").asLong())
                .isGreaterThanOrEqualTo(first.object().get("nodes").asLong());
        assertThat(proof).hasSize(again.object().at("/proof/bytes").asLong());
        assertThat(Run.of("verify " + proof + " --json").stableJson()).contains("'valid':true", "'winner':'x'");
    }

    @Test
    void aFolderOfPartsGoesOnInParts() throws IOException {
        Game game = Game.of("mnk:4,3,3");
        Solver.of(game).solveInParts(game.start(), folder, Monitor.NONE);
        assertThat(Run.of("solve mnk:4,3,3 --checkpoint " + folder).out()).contains("and wins", " part");
        assertThat(folder.resolve("snapshot")).doesNotExist();
    }

    @Test
    void aStoppedSolveSaysHowToGoOn() {
        Run run = Run.of("solve connect4 --threads 1 --time 1ms --checkpoint " + folder);
        assertThat(run.code()).isEqualTo(3);
        assertThat(run.out()).contains("the value is unknown", folder + "; the same command goes on");
    }

    @Test
    void aBatchSolvesOnlyTheLinesThatAreLeft() throws IOException {
        Path lines = Files.writeString(folder.resolve("lines"), "3 3\n9\n2 2 1\n");
        String solve = "solve mnk:5,4,4,gravity --json --batch " + lines + " --checkpoint " + folder.resolve("work");
        assertThat(Run.of(solve + " --nodes 1").out()).contains("unknown");
        Run whole = Run.of(solve);
        assertThat(whole.out()).hasLineCount(3).contains("error").doesNotContain("unknown");
        assertThat(Run.of(solve + " --nodes 1")).isEqualTo(whole);

        Files.writeString(lines, "3 3\n9\n2 2 2\n");
        assertThat(Run.of(solve + " --nodes 1").out().lines().map(line -> line.contains("unknown")))
                .containsExactly(false, false, true);
        assertThat(Run.of(solve + " --each").err()).contains("holds other work");
    }

    @Test
    void aBatchsJournalOfVersion1IsRecalled() throws IOException {
        Path work = Files.createDirectory(folder.resolve("work"));
        for (String name : List.of("job", "000000001.journal")) {
            Files.copy(Path.of("src/test/resources/v1-batch", name), work.resolve(name));
        }
        Path lines = Files.writeString(folder.resolve("lines"), "3 3\n2 2 1\n");
        Run run = Run.of("solve mnk:5,4,4,gravity --nodes 1 --batch " + lines + " --checkpoint " + work);
        assertThat(run.out())
                .isEqualTo(Run.of("solve mnk:5,4,4,gravity --batch " + lines).out());
    }

    @Test
    void aCensusGoesOnWithoutSpark() {
        String census = "census tictactoe --json --checkpoint " + folder;
        assertThat(Run.of(census + " --max-ply 4").code()).isZero();
        assertThat(folder.resolve("ply-003.count")).exists();
        assertThat(Run.of(census).stableJson())
                .isEqualTo(Run.of("census tictactoe --json").stableJson());
    }

    @Test
    void aFinishedGameNeedsNoParts() {
        assertThat(Run.of("solve tictactoe a1 b1 a2 b2 a3 --json --checkpoint " + folder)
                        .stableJson())
                .contains("'winner':'x'", "'source':'rules'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            solve tictactoe --checkpoint FOLDER --distance          | Leave out --distance
            solve tictactoe --spark local --each                    | Leave out --each
            solve tictactoe --checkpoint hdfs://127.0.0.1/a         | is reached through Spark
            census tictactoe --checkpoint hdfs://127.0.0.1/a        | is reached through Spark
            grade tictactoe --agent random --checkpoint hdfs://a/b  | must name a folder
            dataset tictactoe --checkpoint FOLDER                   | --checkpoint needs --spark
            dataset tictactoe --out FOLDER/rows.parquet             | Parquet needs --spark
            dataset tictactoe --format parquet --spark local        | Parquet needs --out FILE
            solve tictactoe --batch - --spark local                 | --spark needs Spark on the class path
            """)
    void refusalsNameTheOptionAndWriteNothing(String arguments, String words) {
        Run run = Run.of(arguments.replace("FOLDER", folder.toString()));
        assertThat(run.code()).as(run.err()).isEqualTo(2);
        assertThat(run.err()).contains(words);
        assertThat(folder).isEmptyDirectory();
    }
}
