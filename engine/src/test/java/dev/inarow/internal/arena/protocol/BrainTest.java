package dev.inarow.internal.arena.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.inarow.agent.Agent;
import dev.inarow.agent.Choice;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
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
    private final List<Budget> budgets = new ArrayList<>();

    /** Talks to an agent that plays the first legal move. Lines are apart by bars. */
    private List<String> talk(Brain.Protocol protocol, Duration age, String lines) throws IOException {
        Agent agent = (position, budget, monitor) -> {
            positions.add(position);
            budgets.add(budget);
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
    @CsvSource(delimiter = ';', textBlock = """
            INFO rule 4|BEGIN|INFO rule 0; Renju
            INFO rule 9|BEGIN|INFO rule 0; Caro
            INFO rule 2|BEGIN|INFO rule 0; Continuous
            BOARD|1,1,3|DONE; Continuous
            SWAP2BOARD|1,1|DONE; swap2
            TURN 20,0; off the board
            TURN here; not a point
            BOARD|1,1,1|DONE; engine's turn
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
