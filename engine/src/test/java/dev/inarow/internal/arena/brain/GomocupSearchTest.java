package dev.inarow.internal.arena.brain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.inarow.agent.Agent;
import dev.inarow.agent.Choice;
import dev.inarow.game.Game;
import dev.inarow.job.Budget;
import dev.inarow.play.Agents;
import dev.inarow.play.Brain;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
final class GomocupSearchTest {
    private static final String AN_HOUR = "START 15|INFO timeout_turn 3600000|";
    private static final String QUIET = "7,7,1|8,6,2|";
    private static final String OPEN_THREE = "5,7,2|0,0,1|6,7,2|14,0,1|7,7,2|";

    /** Input of which a part arrives only when it is released. */
    private static final class Script extends ByteArrayInputStream {
        Script(String first, String later) {
            super((first + later).replace("|", "\r\n").getBytes(UTF_8));
            count = first.replace("|", "\r\n").length();
        }

        synchronized void release() {
            count = buf.length;
        }
    }

    private static List<String> talk(InputStream in, Function<Game, Agent> agents) throws IOException {
        StringWriter out = new StringWriter();
        Brain.of(Brain.Protocol.GOMOCUP, agents)
                .withBudget(Budget.standard().withThreads(1).withMemory(1 << 20))
                .serve(in, out);
        return out.toString().lines().toList();
    }

    private static List<String> engine(String lines) throws IOException {
        return talk(new Script(AN_HOUR + lines, ""), game -> Agents.of("engine", game));
    }

    private static String last(List<String> lines, int fromEnd) {
        return lines.get(lines.size() - 1 - fromEnd);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            BEGIN|      ; END|                       ; OK
            BEGIN|      ; INFO time_left 9|end|BEGIN|; OK
            BEGIN|      ; yxstop|TAKEBACK 0,14|END|  ; OK 0,14 OK
            BEGIN|YXSTOP|TURN 7,7|STOP|YXSTOP|;      ; OK 0,14 1,14
            BEGIN|END|  ;                            ; OK 0,14
            """)
    void aSearchIsBrokenOff(String first, String duringSearch, String answers) throws IOException {
        Script script = new Script(AN_HOUR + first, duringSearch == null ? "" : duringSearch);
        Agent endless = (position, budget, monitor) -> {
            script.release();
            while (!monitor.isCancelled() && !Thread.currentThread().isInterrupted()) {
                Thread.onSpinWait();
            }
            return Choice.of(position.legalMoves().get(0));
        };
        assertThat(String.join(" ", talk(script, game -> endless))).isEqualTo(answers);
    }

    @Test
    void aStopBehindTheNextRequestIsNotForThisSearch() throws IOException {
        Agent agent =
                (position, budget, monitor) -> Choice.of(position.legalMoves().get(monitor.isCancelled() ? 5 : 0));
        assertThat(talk(new Script(AN_HOUR + "BEGIN|TURN 7,7|YXSTOP|", ""), game -> agent))
                .containsExactly("OK", "0,14", "6,14");
    }

    @Test
    void theDepthAndTheNodesAreLimitedAndReported() throws IOException {
        List<String> byDepth = engine("INFO max_depth 3|INFO show_detail 1|BOARD|" + QUIET + "DONE|");
        assertThat(last(byDepth, 2))
                .matches("MESSAGE depth 3, estimated score 0\\.\\d+, nodes \\d+, line( [a-o]\\d+)+");
        assertThat(last(byDepth, 1)).isEqualTo("MESSAGE REALTIME BEST " + last(byDepth, 0));
        assertThat(last(engine("INFO max_node 700|BOARD|" + QUIET + "DONE|"), 1))
                .contains(", nodes 700,");
    }

    @Test
    void analysisRanksTheMovesOfWhoeverIsToMove() throws IOException {
        String theirs = OPEN_THREE.replace(",2|", ",x|").replace(",1|", ",2|").replace(",x|", ",1|");
        for (String stones : List.of(OPEN_THREE, theirs)) {
            List<String> lines = engine("INFO max_node 20000|YXBOARD|" + stones + "DONE|YXNBEST 2|");
            assertThat(List.of(last(lines, 2), last(lines, 1)))
                    .map(line -> line.replaceFirst("MESSAGE rank [12], .*, line ", ""))
                    .containsExactlyInAnyOrder("e8", "i8");
            assertThat(last(lines, 0)).isIn("4,7", "8,7");
        }
    }

    @Test
    void aBlockedMoveIsNotPlayed() throws IOException {
        String ask = "BOARD|" + OPEN_THREE + "DONE|";
        assertThat(engine(
                        "INFO max_node 20000|YXBLOCK|4,7|DONE|" + ask + "YXBLOCK|8,7|DONE|YXBLOCKUNDO|4,7|DONE|" + ask))
                .filteredOn(line -> !line.startsWith("MESSAGE"))
                .containsExactly("OK", "8,7", "4,7");
    }
}
