package dev.inarow.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class TrainTest {
    @TempDir
    Path folder;

    @Test
    void aModelIsTrainedGradedAndPlayed() {
        Path model = folder.resolve("q.model");
        JsonNode run = Run.of("train tictactoe --algo q --games 50k --json --out " + model)
                .object();
        assertThat(run.get("games").asInt()).isEqualTo(50_000);
        assertThat(run.get("positions").asInt()).isEqualTo(1000);
        assertThat(run.get("states").asInt()).isEqualTo(627);
        assertThat(Run.of("grade tictactoe --json --agent model:" + model).stableJson())
                .startsWith("{'exact':true,'exploitable':false,'mistakeRate':0.0,'positions':4520,");
        assertThat(Run.of("move tictactoe a1 --json --agent model,sims=50:" + model)
                        .object()
                        .get("move")
                        .asText())
                .isEqualTo("b2");
        Run refused = Run.of("move connect4 --agent model:" + model);
        assertThat(refused.code()).isEqualTo(2);
        assertThat(refused.err()).contains("is for 'mnk:3,3,3'");
    }

    @ParameterizedTest
    @CsvSource({"2, false, 3", "100, true, 0"})
    void valueIterationIsCompleteOnlyOnceItsValuesSettle(int sweeps, boolean complete, int code) {
        Path model = folder.resolve("exact.model");
        Run run = Run.of("train tictactoe --algo value-iteration --json --games " + sweeps + " --out " + model);
        assertThat(run.object().get("complete").asBoolean()).isEqualTo(complete);
        assertThat(run.code()).isEqualTo(code);
        assertThat(folder.toFile().list()).containsExactly("exact.model");
    }

    @Test
    void runsAreComparedOnOnePage() throws IOException {
        Run run = Run.of("train tictactoe --algo q,sarsa --seeds 2 --games 500 --json --out " + folder.resolve("runs")
                + " --report " + folder.resolve("curves.html"));
        assertThat(run.objects()).hasSize(4);
        assertThat(folder.resolve("runs/sarsa-2.model")).exists();
        assertThat(Files.readString(folder.resolve("curves.html")).split("<polyline", -1))
                .hasSize(1 + 2 * (4 + 2));
        assertThat(Files.readAllLines(folder.resolve("curves.csv"))).anyMatch(line -> line.startsWith("sarsa,2,500,"));
    }

    @Test
    void noOtherFileIsOverwritten() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes.csv"), "mine");
        assertThat(Run.of("train tictactoe --out " + notes).err()).contains("is not a model");
        assertThat(Run.of("train tictactoe --out " + folder.resolve("m") + " --report " + folder.resolve("notes.html"))
                        .err())
                .contains("is not a table of learning curves");
        assertThat(notes).hasContent("mine");
        assertThat(Run.of("train tictactoe --games 10 --force --out " + notes).out())
                .contains("% of 1,000 sampled positions", "Wrote " + notes);
    }

    @Test
    void aFileThatCannotBeWrittenIsNamed() {
        Path report = folder.resolve("missing").resolve("curves.html");
        Run run = Run.of("train tictactoe --out " + folder.resolve("model") + " --report " + report);
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("Cannot write " + report + ": there is no such");
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    tictactoe --algo deep                  | no algorithm 'deep'
                    tictactoe --algo q --alpha 2           | --alpha must be from 0 to 1
                    tictactoe --algo q --epsilon lots      | In --epsilon, 'lots' is neither
                    tictactoe --algo q --lambda 0.5        | --lambda has no effect on q
                    tictactoe --against nobody             | no agent 'nobody'
                    qubic --algo value-iteration --memory 1m | try --algo ntuple
                    """)
    void aBadRunIsRefused(String arguments, String reason) {
        Run run = Run.of("train " + arguments + " --out " + folder.resolve("model"));
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains(reason);
    }

    @Test
    void positionsMayEndInTheirAnswers() {
        String positions = "\ufeff# three\r\n445566 18\r\n37 3\r\n4 4 5 5 6 6\r\nd1 d2 e1 e2 f1 f2,win\r\n";
        assertThat(Run.of("grade connect4 --agent engine --positions - --json", positions)
                        .stableJson())
                .contains("'positions':4,'mistakes':0");
        assertThat(Run.of("grade connect4 --agent random --positions -", "44\n4444444\n")
                        .err())
                .contains(", line 2: ");
    }
}
