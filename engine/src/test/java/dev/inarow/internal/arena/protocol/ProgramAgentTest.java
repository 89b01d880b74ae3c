package dev.inarow.internal.arena.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.inarow.agent.Agent;
import dev.inarow.agent.Choice;
import dev.inarow.agent.ForfeitException;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.play.Agents;
import dev.inarow.play.Match;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The programs here are shell scripts. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(60)
final class ProgramAgentTest {
    private static final Game CONNECT4 = Game.of("connect4");
    private static final String FIRST_LEGAL = "rest=${line#*legal???}; echo ${rest%%[],]*}";

    @TempDir
    Path folder;

    /** Makes a program that logs what it hears, and runs a command for each request. */
    private Agent program(String settings, Game game, String command) throws IOException {
        Path script = Files.writeString(
                folder.resolve("bot"),
                "cd \"$(dirname \"$0\")\"; while read -r line; do echo \"$line\" >>log; " + command
                        + "; done; echo end >>log");
        return Agents.of("program,grace=20" + settings + ":sh '" + script + "'", game);
    }

    private Agent answering(String answer) throws IOException {
        Files.writeString(folder.resolve("answer"), answer + "\n");
        return program("", CONNECT4, "cat answer");
    }

    @Test
    void aRequestHoldsTheWholePositionAndTheEndOfInputStopsTheProgram() throws IOException {
        Game game = Game.of("mnk:3,2,3,stones=2");
        try (Agent agent = program("", game, "echo thinking; echo C2")) {
            Budget budget = Budget.standard().withTime(Duration.ofMillis(300)).withNodes(50);
            assertThat(agent.choose(game.parse("a1 b2"), budget, Monitor.NONE)).hasToString("c2");
        }
        assertThat(Files.readAllLines(folder.resolve("log")))
                .map(line -> line.replace('"', '\''))
                .containsExactly(
                        "{'game':'mnk:3,2,3,stones=2','moves':['a1','b2'],'board':'.o./x..','toMove':'o','stonesLeft':1,"
                                + "'legal':['b1','c1','a2','c2'],'timeMs':150,'nodes':50}",
                        "end");
    }

    @ParameterizedTest
    @CsvSource({"connect4, 4453", "qubic, a1.1 b3.2 d1.4", "'cube:3,4', a1.1.2 b3.2.3 c1.1.1"})
    void theBoardIsWrittenAsItIsRead(String spec, String moves) {
        Position position = Game.of(spec).parse(moves);
        JsonObject request = JsonObject.parse(JsonRequest.write(position, Duration.ZERO, OptionalLong.empty()));
        assertThat(position.game().parseBoard(request.text("board").orElseThrow()))
                .isEqualTo(position);
        assertThat(JsonRequest.positionOf(request, position.game())).isEqualTo(position);
    }

    @Test
    void aSetUpIsSentWithItsMoves() {
        Position position = Game.of("tictactoe").parseSetUp("xx./.../... o c3");
        JsonObject request = JsonObject.parse(JsonRequest.write(position, Duration.ZERO, OptionalLong.empty()));
        assertThat(request.text("board")).contains("xxo/.../...");
        assertThat(JsonRequest.positionOf(request, position.game())).isEqualTo(position);
    }

    @ParameterizedTest
    @ValueSource(strings = {"connect4", "cube:3,3", "ultimate", "mnk:6,6,4,stones=2", "tictactoe,misere"})
    void oneProcessPlaysAWholeMatchOfAnyGame(String spec) throws IOException {
        Game game = Game.of(spec);
        try (Agent agent = program("", game, FIRST_LEGAL)) {
            Match.Result result = Match.of(game).withGames(4).play(agent, Agents.of("random", game));
            assertThat(result.games()).isEqualTo(4);
            assertThat(result.forfeits()).isEmpty();
        }
        assertThat(Files.readAllLines(folder.resolve("log"))).containsOnlyOnce("end");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "d2",
                "\"d2\"\r",
                "4",
                "{\"move\": 4}",
                "{\"move\":\"\\u00642\",\"notes\":[{\"a\":null},true,-1e3]}",
                "{\"move\":null,\"probabilities\":[0,0,0,1,0,0,0]}",
                "{\"probabilities\":{\"d1\":0,\"4\":0.2}}"
            })
    void everyFormOfAnswerIsRead(String answer) throws IOException {
        try (Agent agent = answering(answer)) {
            assertThat(agent.choose(CONNECT4.parse("4")).move()).contains(CONNECT4.cell("d2"));
        }
    }

    @Test
    void movesAreDrawnByTheProbabilities() throws IOException {
        try (Agent agent = program("", CONNECT4, "echo '{\"probabilities\":{\"g1\":1,\"a1\":3},\"estimate\":0.4}'")) {
            List<Choice> choices = Stream.generate(() -> agent.choose(CONNECT4.start()))
                    .limit(400)
                    .toList();
            assertThat(choices.get(0).probabilities())
                    .containsExactly(entry(CONNECT4.cell("a1"), 0.75), entry(CONNECT4.cell("g1"), 0.25));
            assertThat(choices.get(0).estimate()).hasValue(0.4);
            assertThat(choices)
                    .filteredOn(choice -> choice.line().get(0).column() == 0)
                    .hasSizeBetween(270, 330);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            d1                                       | d1 is illegal
            0                                        | count from 1
            z9                                       | z9
            {"move":"d2"                             | needs ',' at character 13
            {"move":"d2"} {}                         | the end of the line
            {"move":"d2","move":"a1"}                | 'move' twice
            {"move":["d2"]}                          | must be a cell
            {"error":"no model"}                     | no model
            {"move":"d2","estimate":-1}              | from 0 to 1
            {"probabilities":[1]}                    | each of the 7 legal moves
            {"probabilities":[1,1,1,1,1,1,NaN]}      | needs a value
            {"probabilities":{"a1":-0.5,"b1":2}}     | a1 must be
            {"probabilities":{"a1":1e999}}           | a1 must be
            {"probabilities":{"a1":0}}               | above 0
            {"probabilities":{"a1":1,"d1":1}}        | d1 is illegal
            {"probabilities":{"a1":1,"1":1}}         | Two probabilities
            {"move":"b1","probabilities":{"a1":1}}   | move chosen
            """)
    void aWrongAnswerIsAForfeitThatSaysWhy(String answer, String reason) throws IOException {
        try (Agent agent = answering(answer)) {
            assertThatThrownBy(() -> agent.choose(CONNECT4.parse("4")))
                    .isInstanceOf(ForfeitException.class)
                    .hasMessageContaining(reason);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sleep 100             | program,time=50ms,grace=0,startup=50ms | did not answer within 100 ms
            yes no                | program,time=50ms,grace=0,startup=50ms | did not answer within 100 ms
            echo oops >&2; exit 7 | program                                | exit code 7, and last said 'oops'
            """)
    void aProgramThatHangsOrDiesLosesEachGame(String script, String spec, String reason) {
        try (Agent agent = Agents.of(spec + ":sh -c '" + script + "'", CONNECT4)) {
            assertThat(Match.of(CONNECT4)
                            .withGames(2)
                            .play(agent, Agents.of("random", CONNECT4))
                            .forfeits())
                    .hasSize(2)
                    .allSatisfy(forfeit -> assertThat(forfeit).contains(reason));
        }
    }

    @Test
    void jsonIsReadAsWrittenAndDeepNestingIsRefused() {
        Map<String, Object> value = Map.of("a\"\\", List.of(1.5e-9, "é", List.of(), Map.of()));
        assertThat(JsonSyntax.parse(JsonSyntax.write(value))).isEqualTo(value);
        assertThatThrownBy(() -> JsonSyntax.parse("[".repeat(100_000))).hasMessageContaining("nested");
    }

    @ParameterizedTest
    @ValueSource(strings = {"program:sh", "PROGRAM:random", "perfect:program:sh", "perfect:program"})
    void aServerNeverStartsOne(String spec) {
        assertThatThrownBy(() -> Agents.requireSafe(spec, Duration.ofSeconds(1)))
                .hasMessageContaining("starts no program");
    }
}
