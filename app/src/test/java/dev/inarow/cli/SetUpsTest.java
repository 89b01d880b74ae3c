package dev.inarow.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Takes one set-up, which play cannot reach, through every command that takes a position. */
final class SetUpsTest {
    /** O is to move, must block at c3, and then loses to a fork. */
    private static final String PUZZLE = " tictactoe --board xx./.../... --to-move o";

    @TempDir
    Path folder;

    @Test
    void itIsSolvedProvedAndExplained() {
        Path proof = folder.resolve("proof");
        JsonNode solution = Run.of("solve" + PUZZLE + " --distance --line --json --proof " + proof)
                .object();
        assertThat(solution.get("winner").asText()).isEqualTo("x");
        assertThat(solution.get("line")).hasSize(4).first().hasToString("\"c3\"");
        assertThat(Run.of("verify " + proof).out()).contains("from the set-up 'xx./.../... o' is a win for X");
        assertThat(Run.of("explain" + PUZZLE + " c3 --json --proof " + proof).code())
                .isZero();
    }

    @Test
    void itIsPlayedAndOnlyItsMovesAreReviewed() {
        assertThat(Run.of("move" + PUZZLE + " --top 2 --json")
                        .object()
                        .get("candidates")
                        .findValuesAsText("pliesAtMost"))
                .containsExactly("4", "2");
        assertThat(Run.of("review" + PUZZLE + " c3 b1 --json")
                        .object()
                        .get("moves")
                        .findValuesAsText("move"))
                .containsExactly("c3", "b1");
        assertThat(Run.of("ask" + PUZZLE.replace("tictactoe", "tictactoe NoughtsToMove(P)") + " --json")
                        .code())
                .isZero();
    }

    @Test
    void aGameFromItIsSavedAndResumed() {
        Path saved = folder.resolve("game.sgf");
        assertThat(Run.of("play" + PUZZLE + " --x perfect --o human --save " + saved, "c3\nquit\n")
                        .code())
                .isZero();
        assertThat(saved).content().contains("AB[aa][ba]", "PL[W]", ";W[ca]");
        assertThat(Run.of("judge tictactoe --json --record " + saved)
                        .object()
                        .get("ply")
                        .asInt())
                .isEqualTo(2);
        assertThat(Run.of("solve tictactoe --ply 0 --distance --json --record " + saved)
                        .object()
                        .get("plies")
                        .asInt())
                .isEqualTo(4);
        assertThat(Run.of("play tictactoe --o perfect --x perfect --resume " + saved)
                        .out())
                .contains("X wins with a line");
    }

    @Test
    void aBatchTakesItOnOneLine() {
        assertThat(Run.of("solve tictactoe --batch - --expect", "xx./.../... o loss\nxx./.../... x win\n")
                        .code())
                .isZero();
    }
}
