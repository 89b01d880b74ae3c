package dev.inarow.internal.arena.brain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.inarow.agent.Agent;
import dev.inarow.agent.Choice;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.internal.arena.agents.DeepeningMonitor;
import dev.inarow.job.Budget;
import dev.inarow.play.Brain;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class BrainTest {
    private final List<Position> positions = new ArrayList<>();
    private final List<Duration> spareTimes = new ArrayList<>();
    private final List<Budget> budgets = new ArrayList<>();

    /** Talks to an agent that plays the first legal move. Lines are apart by bars. */
    private List<String> talk(Brain.Protocol protocol, Duration age, String lines) throws IOException {
        Agent agent = (position, budget, monitor) -> {
            positions.add(position);
            budgets.add(budget);
            spareTimes.add(monitor instanceof DeepeningMonitor deepening ? deepening.spareTime() : Duration.ZERO);
            return Choice.of(position.legalMoves().get(0));
        };
        StringWriter out = new StringWriter();
        Brain.of(protocol, game -> agent)
                .withBudget(Budget.standard().withMemory(64 << 20))
                .withName("inarow", "1.0")
                .withStartUpTime(age)
                .serve(new ByteArrayInputStream(lines.replace("|", "\r\n").getBytes(UTF_8)), out);
        return out.toString().lines().toList();
    }

    private List<String> gomocup(String lines) throws IOException {
        return talk(Brain.Protocol.GOMOCUP, Duration.ZERO, lines);
    }

    @Test
    void playsAGomocupGame() throws IOException {
        assertThat(
                        gomocup(
                                "INFO rule 1|info folder C:\\x|about|start 15||BEGIN|TURN 7,7|TAKEBACK 1,14|TAKEBACK 7,7|turn 1,14|RESTART|BOARD|3,3,1|0,14,2|5,5,2|DONE|HELLO|END|BEGIN"))
                .containsExactly(
                        "name=\"inarow\", version=\"1.0\"",
                        "OK",
                        "0,14",
                        "1,14",
                        "OK",
                        "OK",
                        "2,14",
                        "OK",
                        "1,14",
                        "UNKNOWN There is no command 'HELLO'.");
        assertThat(positions).map(Position::toString).containsExactly("", "a1 h8", "a1 b1", "a1 d12 f10");
        assertThat(positions.get(0).game()).isEqualTo(Game.of("gomoku-standard"));
    }

    @ParameterizedTest
    @CsvSource({
        "INFO rule 4, renju",
        "INFO rule 5, renju",
        "YXHASHCLEAR|INFO rule 2, renju",
        "INFO rule 9, caro",
        "INFO rule 8, 'gomoku,caro'"
    })
    void playsTheRuleThatItIsTold(String commands, String spec) throws IOException {
        gomocup("START 15|" + commands + "|BEGIN");
        assertThat(positions.get(0).game()).isEqualTo(Game.of(spec));
    }

    @Test
    void showsTheForbiddenPointsOfXAlone() throws IOException {
        String stones = "YXBOARD|6,7,1|0,0,2|8,7,1|0,2,2|7,6,1|0,4,2|7,8,1|";
        assertThat(gomocup(
                        "START 15|INFO rule 4|" + stones + "0,6,2|DONE|YXSHOWFORBID|" + stones + "DONE|YXSHOWFORBID"))
                .containsExactly("OK", "FORBID 0707.", "FORBID .");
    }

    @Test
    void takesEachTurnOfSwap2AndGoesOn() throws IOException {
        List<String> answers = gomocup(
                "START 15|SWAP2BOARD|DONE|SWAP2BOARD|7,7|8,7|9,9|DONE|TURN 5,5|SWAP2BOARD|7,7,1|8,7,2|9,9,1|3,3,2|4,4,1|DONE");
        assertThat(answers.get(1)).matches("\\d+,\\d+ \\d+,\\d+ \\d+,\\d+");
        assertThat(answers.subList(2, 5)).containsExactly("0,14", "1,14", "0,14");
        assertThat(positions).map(Position::toString).contains("h8 i8 j6 a1 f10");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            INFO rule 12|BEGIN|INFO rule 0; Rule 12
            INFO rule 2|BEGIN|INFO rule 0; Continuous
            BOARD|1,1,3|DONE; Continuous
            SWAP2BOARD|1,1|DONE; swap2
            TURN 20,0; off the board
            TURN here; not a point
            BOARD|1,1,1|2,1,1|3,1,1|4,1,1|5,1,1|DONE; over
            BOARD|1,1,1|1,1,2|DONE; two stones
            TAKEBACK 1,1; no stone
            START 4; 5
            """)
    void aRefusalIsOneLineAndChangesNothing(String lines, String reason) throws IOException {
        List<String> answers = gomocup("RECTSTART 20,10|" + lines + "|BEGIN");
        assertThat(answers).hasSize(3).startsWith("OK").endsWith("0,9");
        assertThat(answers.get(1)).startsWith("ERROR ").contains(reason);
    }

    @Test
    void aBoardWithAnyNumbersOfStonesIsASetUp() throws IOException {
        assertThat(gomocup("START 5|BOARD|0,0,1|1,0,1|DONE|TURN 4,4|BOARD|0,0,2|1,0,2|DONE"))
                .containsExactly("OK", "0,4", "1,4", "0,4");
        assertThat(positions)
                .map(Position::toString)
                .containsExactly(
                        "xx.../...../...../...../..... x",
                        "xx.../...../...../...../x...o x",
                        "xx.../...../...../...../..... o");
    }

    @Test
    void theBudgetFollowsTheManagersLimitsAndTheStartUp() throws IOException {
        talk(
                Brain.Protocol.GOMOCUP,
                Duration.ofSeconds(400),
                "START 15|INFO timeout_turn 1000000|INFO max_memory 73400320|BEGIN|TURN 9,9|INFO time_left 3000|TURN 8,8|INFO timeout_turn 0|TURN 7,7|");
        List<Long> millis = budgets.stream()
                .map(budget -> budget.time().orElseThrow().toMillis())
                .toList();
        assertThat(millis.get(0)).isBetween(500_000L, 600_000L);
        assertThat(millis.get(1)).isBetween(900_000L, 999_999L);
        assertThat(millis.get(2)).isLessThan(200);
        assertThat(millis.get(3)).isOne();
        assertThat(budgets).allMatch(budget -> budget.memory() <= 2 << 20);
    }

    @Test
    void onlyAMatchClockLeavesTimeToSpare() throws IOException {
        gomocup(
                "START 15|INFO timeout_turn 600000|BEGIN|INFO time_left 1501110|TURN 9,9|INFO timeout_turn 150000|TURN 8,8");
        assertThat(spareTimes.get(0)).isZero();
        assertThat(spareTimes.get(1).toSeconds()).isBetween(195L, 200L);
        assertThat(spareTimes.get(2).toSeconds()).isBetween(45L, 50L);
    }

    @Test
    void theManagerSetsNodesThreadsAndTheTable() throws IOException {
        gomocup(
                "START 15|INFO max_node 500|INFO thread_num 3|INFO hash_size 4096|BEGIN\r"
                        + "INFO max_node 18446744073709551615|INFO thread_num 1000|TURN 7,7|INFO max_node -1|INFO thread_num 1|TURN 8,8");
        assertThat(budgets).map(budget -> budget.nodes().orElse(0)).containsExactly(500L, 0L, 0L);
        assertThat(budgets).map(Budget::threads).containsExactly(3, 256, 1);
        assertThat(budgets).allMatch(budget -> budget.memory() == 4 << 20);
    }

    @Test
    void yixinsCommandsAreAnsweredOnlyWhereAGuiExpectsIt() throws IOException {
        assertThat(gomocup("START 15|yxshowinfo|yxboard|7,7,2|8,8,1|done|yxstop|yxhashclear|yxblockreset|yxshowforbid|"
                        + "yxquerydatabaseall|7,7|done|turn 0,14"))
                .map(line -> line.replaceFirst("(?<=HASH_SIZE) \\d\\d$", ""))
                .containsExactly(
                        "OK",
                        "MESSAGE INFO MAX_THREAD_NUM 256",
                        "MESSAGE INFO MAX_HASH_SIZE",
                        "FORBID .",
                        "UNKNOWN There is no command 'yxquerydatabaseall'.",
                        "1,14");
        assertThat(positions).map(Position::toString).containsExactly("h8 i7 a1");
    }

    @Test
    void eachJsonRequestGetsOneLineWhateverItsGame() throws IOException {
        String requests =
                "{'game':'connect4','moves':['a1'],'timeMs':60000,'nodes':7}|{'game':'tictactoe','board':'.../.../xo.'}|"
                        + "b2|{'moves':[]}|{'game':'tictactoe','moves':['a1','a1']}|{'game':'qubic','moves':[]}";
        List<String> answers = talk(Brain.Protocol.JSON, Duration.ofMinutes(1), requests.replace('\'', '"'));
        assertThat(answers)
                .map(line -> line.replace('"', '\'').replaceFirst("(?<=Move 2).*", ""))
                .containsExactly(
                        "{'move':'a2','line':['a2']}",
                        "{'move':'c1','line':['c1']}",
                        "{'error':'The JSON needs a value at character 1.'}",
                        "{'error':'The request needs 'game'.'}",
                        "{'error':'Move 2",
                        "{'move':'a1.1','line':['a1.1']}");
        assertThat(budgets.get(0).time().orElseThrow()).isBetween(Duration.ofSeconds(30), Duration.ofMinutes(1));
        assertThat(budgets).map(budget -> budget.nodes().orElse(0)).containsExactly(7L, 0L, 0L);
    }

    @Test
    void aCodinGameBotKeepsToTheListOfMoves() throws IOException {
        assertThat(talk(Brain.Protocol.CODINGAME, Duration.ofSeconds(1), "-1 -1|1|4 4|3 3|2|0 0|2 0|"))
                .containsExactly("4 4", "2 0");
        assertThatThrownBy(() -> talk(Brain.Protocol.CODINGAME, Duration.ZERO, "4 4|1|0 0|"))
                .hasMessageContaining("not legal");
    }

    @Test
    void playsConnect6InWholeTurns() throws IOException {
        assertThat(talk(
                        Brain.Protocol.CONNECT6,
                        Duration.ZERO,
                        "name|depth 3|new black|move KK|move KKLL|new white|black JJ|white AABA|next|quit|next"))
                .containsExactly(
                        "name inarow 1.0", "move JJ", "error 'kk' is not a whole turn.", "move AABA", "move CADA");
    }
}
