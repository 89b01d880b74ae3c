package dev.inarow.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class AskTest {
    private static Run shell(String command, byte[] input) {
        String[] words = Pattern.compile("'([^']*)'|\\S+")
                .matcher(command)
                .results()
                .map(word ->
                        word.group(1) != null ? word.group(1) : word.group().replace("examples/", "../examples/"))
                .toArray(String[]::new);
        return Run.of(words, input, false);
    }

    @Test
    void theLessonSaysWhatTheCommandsPrint() throws IOException {
        List<MatchResult> blocks = Pattern.compile("```\n\\$ inarow ((?:'[^']*'|[^'\n])*)\n([^`]*)```")
                .matcher(Files.readString(Path.of("../docs/lesson.md")))
                .results()
                .toList();
        assertThat(blocks).hasSize(12);
        for (MatchResult block : blocks) {
            Run run = shell(block.group(1), new byte[0]);
            assertThat(run.out()).as(run.err()).endsWith(block.group(2));
            assertThat(run.code()).isZero();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '"', textBlock = """
            'exists M Over(ResultingPosition(P, M))' --board .xo/xxo/o.. @ 0 @ {'formula':'∃M Over(ResultingPosition(P, M))','holds':true,'witness':{'M':'b1'},'reached':['a2','a1','b2','c2','b3','c3','b1'],'complete':true,'game':'mnk:3,3,3','position':'a2 a1 b2 c2 b3 c3'}
            'forall P Ply(P) < 2' @ 0 @ {'formula':'∀P Ply(P) < 2','holds':false,'counterexample':{'P':'a1 b1'},'reached':['a1','b1'],'complete':true,'game':'mnk:3,3,3','position':''}
            'Draw(P)' --count @ 0 @ {'formula':'Draw(P)','holds':false,'count':16,'positions':5478,'complete':true,'game':'mnk:3,3,3','position':''}
            'Draw(P)' --count --nodes 9 @ 3 @ {'formula':'Draw(P)','holds':false,'count':null,'positions':null,'complete':false,'game':'mnk:3,3,3','position':''}
            'forall P true' --nodes 9 @ 3 @ {'formula':'∀P true','holds':null,'complete':false,'game':'mnk:3,3,3','position':''}
            'not (true -> P = P0)' --nnf --latex @ 0 @ {'formula':'¬(true → P = P0)','nnf':'true ∧ P ≠ P0','latex':'\\\\top \\\\land P \\\\neq P_{0}','holds':false,'complete':true,'game':'mnk:3,3,3','position':''}
            'P = P0' --equivalent 'Ply(P) <= 1' @ 0 @ {'formula':'P = P0','holds':false,'other':'Ply(P) ≤ 1','counterexample':{'P':'a1'},'reached':['a1'],'complete':true,'game':'mnk:3,3,3','position':null}
            """)
    void answersInJson(String arguments, int code, String json) {
        Run run = shell("ask tictactoe --json " + arguments, new byte[0]);
        assertThat(run.stableJson()).isEqualTo(json);
        assertThat(run.code()).isEqualTo(code);
    }

    @Test
    void aListFeedsABatch() {
        String list = shell("ask tictactoe 'Draw(P)' --list", new byte[0]).out();
        assertThat(Run.of("judge tictactoe --batch -", list).out()).isEqualTo("draw\n".repeat(16));
    }

    @Test
    void readsAFileAsWindowsSavesIt() {
        byte[] file = "# a comment\r\nWon := Over(P)\r\n  ∧ ¬Draw(P)\r\nWon\r\n¬Won\r\n".getBytes(UTF_16);
        assertThat(shell("ask tictactoe - --json", file).objects())
                .extracting(answer -> answer.get("holds").asBoolean())
                .containsExactly(false, true);
    }

    @Test
    void aBadStatementGetsItsErrorAndTheRestAreAnswered() {
        Run run = Run.of("ask tictactoe - --json", "(g) Over(P)\n(h) Over(P) and\n(i) Ovr(P)\n(j) not (g)\n(k) (h)\n");
        assertThat(run.objects())
                .extracting(answer ->
                        answer.get("label").asText() + " " + (answer.has("error") ? "error" : answer.get("holds")))
                .containsExactly("g false", "h error", "i error", "j true", "k error");
        assertThat(run.err()).contains("line 2, column 16", "Did you mean Over?");
        assertThat(run.code()).isEqualTo(2);
    }

    @Test
    void anAnswerNamesItsGameAndPosition() {
        assertThat(shell("ask tictactoe --file examples/lesson.logic '(f)' --at 'b2 a1'", new byte[0])
                        .out())
                .startsWith("(f)\nRead as:  ∀P (XForces(P) ↔ CrossesCanForceWin(P))\n")
                .contains("About:    tictactoe (mnk:3,3,3), with P after b2 a1\n")
                .endsWith("True.\n");
    }

    @Test
    void thePromptKeepsItsStateThroughMistakes() {
        Run run = Run.of("ask tictactoe --json", """
                Centre := Content(P, b2) =
                  X
                Center
                :at b2
                Centre
                :nonsense
                :count Centre and Ply(P) = 2
                :equivalent Centre; not not Centre
                :quit
                Centre
                """);
        assertThat(run.objects())
                .hasSize(3)
                .allMatch(answer -> answer.get("complete").asBoolean());
        assertThat(run.objects().get(0).get("holds").asBoolean()).isTrue();
        assertThat(run.objects().get(1).get("count").asInt()).isEqualTo(8);
        assertThat(run.objects().get(2).get("holds").asBoolean()).isTrue();
        assertThat(run.err()).contains("Did you mean Centre?", "no command ':nonsense'");
    }
}
