package dev.inarow.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class ExplainTest {
    private static final String SMALL = " --threads 1 --memory 1m";

    @TempDir
    Path folder;

    @Test
    void numbersAThreatSequence() {
        Run run = Run.of("explain tictactoe b2 b1" + SMALL);
        assertThat(run.out()).startsWith("How X wins:").contains(" x1", " o2", " x5", "and X wins.");
    }

    @Test
    void goesOnWithTheRepliesThatAreTyped() {
        Run run = Run.of("explain mnk:9,9,4 d5 a1 e5 --interactive --json" + SMALL, "i9\nzz\nback\nback\n\nquit\nb2\n");
        List<JsonNode> steps = run.objects();
        assertThat(steps.stream().map(step -> step.get("step").asText()))
                .startsWith("replies", "move", "forced-reply", "replies", "move");
        assertThat(steps.get(1).get("moves").asText()).isEqualTo("d5 a1 e5 i9");
        assertThat(steps.get(1).get("move"))
                .isEqualTo(steps.get(0).get("threatSequence").get(0));
        assertThat(steps.get(3)).isEqualTo(steps.get(0));
        assertThat(run.err()).contains("'zz'", "no move to take back");
    }

    @Test
    void aTilingIsDrawnByVerifyToo() {
        Path file = folder.resolve("tiling.proof");
        assertThat(Run.of("solve mnk:20,20,9 --proof " + file + SMALL).code()).isZero();
        for (String command : List.of("verify " + file, "explain mnk:20,20,9 --proof " + file)) {
            assertThat(Run.of(command).out()).contains("→  ←", "↗", "X never fills a line");
        }
        assertThat(Run.of("explain tictactoe --proof " + file).err()).contains("is a proof for mnk:20,20,9");
    }

    @Test
    void aFileIsVerifiedFirstAndBeginsAtItsOwnPosition() throws IOException {
        Path file = folder.resolve("a.proof");
        Run.of("solve tictactoe b2 b1 --proof " + file + SMALL);
        assertThat(Run.of("explain tictactoe --json --proof " + file)
                        .object()
                        .get("moves")
                        .asText())
                .isEqualTo("b2 b1");
        assertThat(Run.of("explain tictactoe b2 b1 b3 --proof " + file).err())
                .startsWith("Move 3, b3, leaves the proof");
        Files.writeString(file, "inarow-proof\n");
        Run refused = Run.of("explain tictactoe --proof " + file);
        assertThat(refused.code()).isEqualTo(1);
        assertThat(refused.out()).startsWith("Not valid.");
    }

    @Test
    void usesTheProofThatShipsOrSaysWhyNot() {
        assertThat(Run.of("explain qubic --nodes 1 --json").object().get("step").asText())
                .isEqualTo("move");
        Run off = Run.of("explain mnk:9,4,4 a1 --nodes 1 --json");
        assertThat(off.code()).isEqualTo(3);
        assertThat(off.err()).contains("Move 1, a1, leaves the proof");
        assertThat(off.object().get("step").isNull()).isTrue();
    }
}
