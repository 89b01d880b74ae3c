package dev.inarow.logic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.inarow.game.Game;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every stage hears of a cancellation: reading, writing out, compiling and evaluating. */
final class LogicBudgetTest {
    private static final Budget BUDGET = Budget.standard().withThreads(1).withMemory(64 << 20);
    private static final Game TICTACTOE = Game.of("tictactoe");

    private static Monitor cancellingAfter(int looks) {
        return new Monitor() {
            private int left = looks;

            @Override
            public boolean isCancelled() {
                return left-- <= 0;
            }
        };
    }

    static Stream<String> textsThatAreSlowToRead() {
        return Stream.of(
                "true and ".repeat(20_000) + "true",
                "Ply(P) = 0 or ... or Ply(P) = 20000",
                "(exists C1, ..., C199 true) and ".repeat(500) + "true",
                "A := true\n" + "A := A and A\n".repeat(14) + "R(P) := A and exists M R(...)\ntrue");
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("textsThatAreSlowToRead")
    void readingStops(String text) {
        Statement statement = Statement.parse(text, BUDGET, cancellingAfter(100));
        assertThat(statement.isOutOfBudget()).isTrue();
        assertThat(ModelChecker.of(TICTACTOE)
                        .ask(statement.normalForm(), TICTACTOE.start())
                        .notes())
                .containsExactly(LogicAnswer.Note.OUT_OF_BUDGET);
    }

    @Test
    void aShortTextIsReadWhateverTheBudget() {
        List<Statement> statements =
                Statement.parseAll("t", "Over(P)\nOver(P))", BUDGET.withTime(Duration.ofNanos(1)), cancellingAfter(0));
        assertThat(statements)
                .extracting(statement -> statement.error().isPresent())
                .containsExactly(false, true);
    }

    @Test
    void writingOutStopsBeforeItsLimitIsFound() {
        Statement doubling = Statement.parse("A := true\n" + "A := A and A\n".repeat(40) + "A");
        assertThat(ModelChecker.of(TICTACTOE).ask(doubling, TICTACTOE.start(), cancellingAfter(10)))
                .hasToString("unknown");
    }

    @ParameterizedTest
    @ValueSource(strings = {"mnk:256,256,5", "mnk:1,65536,2,gravity", "cube:3,9"})
    void evaluationStopsOnTheLargestBoards(String spec) {
        Game game = Game.of(spec);
        ModelChecker checker = ModelChecker.of(game).withBudget(BUDGET);
        for (String text : List.of(
                "forall P Ply(P) >= 0",
                "forall C1, C2 (C1 = C2 or true)",
                "forall L1, L2 forall C in L1 (C in L2 or true)",
                "Ply(P) = 0 and ".repeat(90) + "true",
                "All(P) := Over(P) or forall M All(...); All(P)")) {
            LogicAnswer answer = checker.ask(Statement.parse(text), game.start(), cancellingAfter(5));
            assertThat(answer.notes()).as(text).containsExactly(LogicAnswer.Note.OUT_OF_BUDGET);
            assertThat(answer.nodes()).as(text).isLessThan(20);
        }
    }
}
