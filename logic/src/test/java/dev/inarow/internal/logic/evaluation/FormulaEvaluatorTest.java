package dev.inarow.internal.logic.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.game.Status;
import dev.inarow.internal.logic.syntax.Definitions;
import dev.inarow.internal.logic.syntax.Formula;
import dev.inarow.internal.logic.syntax.FormulaReader;
import dev.inarow.internal.logic.syntax.NormalForm;
import dev.inarow.internal.logic.syntax.Printer;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class FormulaEvaluatorTest {
    private static final Budget BUDGET = Budget.standard().withThreads(1).withMemory(4 << 20);
    private static final Game TICTACTOE = Game.of("tictactoe");

    private static Formula read(String text) {
        return new Definitions().expand(FormulaReader.read("t", text).get(0));
    }

    private static FormulaEvaluator inquiry(Game game, Budget budget) {
        return new FormulaEvaluator(game, budget, Monitor.NONE, 5000);
    }

    private record Maker(Game game, Random random) {
        String pick(List<String> choices) {
            return choices.get(random.nextInt(choices.size()));
        }

        String move(List<String> moves) {
            return moves.isEmpty() || random.nextInt(5) == 0
                    ? game.cells().get(random.nextInt(game.cells().size())).toString()
                    : pick(moves);
        }

        /** Mostly the latest, so that lines of play grow. */
        String position(List<String> positions, List<String> moves) {
            String position = random.nextInt(3) > 0 ? positions.get(positions.size() - 1) : pick(positions);
            return random.nextInt(8) == 0 ? "ResultingPosition(" + position + ", " + move(moves) + ")" : position;
        }

        String formula(int depth, boolean overPositions, List<String> positions, List<String> moves) {
            String position = position(positions, moves);
            String quantifier = pick(List.of("(exists ", "(forall "));
            int kind = depth == 0 ? 0 : random.nextInt(9);
            if (kind >= 5) {
                String name = "M" + random.nextInt(4);
                return quantifier + name + " in Moves(" + position + ") "
                        + formula(
                                depth - 1,
                                overPositions,
                                with(positions, "ResultingPosition(" + position + ", " + name + ")"),
                                with(moves, name))
                        + ")";
            }
            if (kind == 4 && overPositions) {
                String name = pick(List.of("P", "P1"));
                return quantifier + name + " " + formula(Math.min(2, depth - 1), false, with(positions, name), moves)
                        + ")";
            }
            if (kind > 0) {
                return pick(List.of("(", "not (")) + formula(depth - 1, overPositions, positions, moves)
                        + pick(List.of(" and ", " or ", " -> ", " <-> "))
                        + formula(depth - 1, overPositions, positions, moves) + ")";
            }
            String side = pick(List.of("Crosses", "Noughts"));
            return pick(List.of(
                    side + pick(List.of("Wins(", "ToMove(", "CanForceWin(")) + position + ")",
                    pick(List.of("Draw(", "Over(", "Dead(")) + position + ")",
                    side + "CanForceWin(" + position + ", " + random.nextInt(5) + ")",
                    "Legal(" + position + ", " + move(moves) + ")",
                    "Content(" + position + ", " + move(moves) + ") " + pick(List.of("= X", "!= O", "= Empty")),
                    "Ply(" + position + ")" + pick(List.of(" < ", " >= ", " = ")) + random.nextInt(7),
                    position + pick(List.of(" = ", " != ")) + position(positions, moves),
                    move(moves) + " = " + move(moves)));
        }

        private static List<String> with(List<String> list, String more) {
            return Stream.concat(list.stream(), Stream.of(more)).toList();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mnk:3,2,3",
                "mnk:3,2,2,misere",
                "mnk:2,4,3,gravity",
                "mnk:5,1,3,exact,stones=2",
                "ultimate:2,1,2"
            })
    void agreesWithTheNaiveEvaluatorOnRandomFormulas(String spec) {
        Game game = Game.of(spec);
        NaiveEvaluator naive = new NaiveEvaluator(game);
        List<Position> all = List.copyOf(naive.reachable);
        FormulaEvaluator inquiry = inquiry(game, BUDGET);
        Maker maker = new Maker(game, new Random(spec.hashCode()));
        int mixed = 0;
        for (int round = 0; round < 200; round++) {
            boolean counting = round % 2 == 0;
            String text = maker.formula(counting ? 3 : 5, !counting, List.of("P0", "P"), List.of());
            Formula formula = read(text);
            Position given = all.get(maker.random().nextInt(all.size()));
            boolean holds = naive.holds(formula, given);
            for (Formula form : List.of(
                    formula, read(Printer.LATEX.print(formula)), read(Printer.UNICODE.print(NormalForm.of(formula))))) {
                assertThat(inquiry.ask(form, given).holds())
                        .as("%s at %s", text, given)
                        .isEqualTo(holds);
            }
            if (counting) {
                List<Position> found = new ArrayList<>();
                assertThat(inquiry.count(formula, given, found::add).tally())
                        .isEqualTo(new Truth.Tally(found.size(), all.size(), true));
                assertThat(found)
                        .as(text)
                        .isEqualTo(all.stream()
                                .filter(position -> naive.holds(formula, position))
                                .toList());
                mixed += found.isEmpty() || found.size() == all.size() ? 0 : 1;
            }
        }
        assertThat(mixed).isGreaterThan(30);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            true @ 5478
            Over(P) @ 958
            Dead(P) @ 120
            not Over(P) and CrossesToMove(P) and exists M CrossesWins(ResultingPosition(P, M)) @ 1498
            not Over(P) and NoughtsToMove(P) and exists M NoughtsWins(ResultingPosition(P, M)) @ 860
            CrossesToMove(P) and CrossesCanForceWin(P, 3) @ 1758
            CrossesToMove(P) and exists M1 forall M2 exists M3 CrossesWins(ResultingPosition(ResultingPosition(P, M1), M2, M3)) @ 1758
            Draw(P) and forall M CrossesWins(ResultingPosition(P, M)) @ 0
            """)
    void countsTicTacToe(String text, long count) {
        assertThat(inquiry(TICTACTOE, BUDGET)
                        .count(read(text), TICTACTOE.start(), null)
                        .tally())
                .isEqualTo(new Truth.Tally(count, 5478, true));
    }

    @Test
    void theStrategyAnswersEveryReplyAndWins() {
        Game game = Game.of("mnk:4,3,3");
        Formula formula =
                read("∃M1 ∀M2 ∃M3 ∀M4 ∃M5 ∀M6 ∃M7 CrossesWins(ResultingPosition(P, M1, M2, M3, M4, M5, M6, M7))");
        checkStrategy(
                game.start(), inquiry(game, BUDGET).ask(formula, game.start()).reasons());
    }

    private static void checkStrategy(Position position, List<Reason> reasons) {
        if (position.isOver()) {
            assertThat(position.status()).isEqualTo(Status.X_WINS);
            return;
        }
        assertThat(reasons)
                .hasSize(position.ply() % 2 == 0 ? 1 : position.legalMoves().size())
                .extracting(Reason::value)
                .doesNotHaveDuplicates();
        reasons.forEach(reason -> checkStrategy(position.play(reason.value()), reason.then()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '"', textBlock = """
            exists M Content(P, M) = Empty @ never plays it. Say it, as in 'exists M in Moves(P)'
            forall M2 exists M1 Over(ResultingPosition(P, M1, M2)) @ played in ResultingPosition(P, M1), which is not yet fixed
            forall M forall P Over(ResultingPosition(P, M)) @ not yet fixed
            exists M ResultingPosition(P, M) = ResultingPosition(P0, M) @ both in P and in P0
            Over(b2) @ A position must come here
            Legal(P, P) @ A move or a cell must come here
            Legal(P, d4) @ column 10
            Ply(P) @ A statement must come here
            Over @ It is used as in Over(P)
            Over(P, P) @ wrong number of arguments
            P < P0 @ A number
            Content(P, a1) = 3 @ X, O or Empty
            """)
    void refusesWhatHasNoMeaning(String text, String problem) {
        assertThatThrownBy(() -> inquiry(TICTACTOE, BUDGET).ask(read(text), TICTACTOE.start()))
                .hasMessageContaining(problem)
                .hasMessageEndingWith("^");
    }

    @ParameterizedTest
    @ValueSource(strings = {"forall P Ply(P) < 300", "CrossesCanForceWin(P)", "NoughtsCanForceWin(P, 30)"})
    void whatIsTooLargeIsUnknown(String text) {
        Game gomoku = Game.of("gomoku");
        assertThat(inquiry(gomoku, BUDGET.withNodes(5000))
                        .ask(read(text), gomoku.start())
                        .holds())
                .isNull();
    }

    @Test
    void tooManyPositionsForTheMemoryAreUnknown() {
        Game game = Game.of("connect4");
        Truth answer = inquiry(game, BUDGET).count(read("Over(P)"), game.start(), null);
        assertThat(answer.outOfMemory()).isTrue();
        assertThat(answer.isComplete()).isFalse();
    }

    @Test
    void aBoundedQuestionNeedsNoFullSolve() {
        Game gomoku = Game.of("gomoku");
        Formula formula = read("CrossesCanForceWin(P, 3) and not CrossesCanForceWin(P, 2)");
        assertThat(inquiry(gomoku, BUDGET.withNodes(100_000))
                        .ask(formula, gomoku.parse("h8 a1 i8 a3 j8 a5"))
                        .holds())
                .isTrue();
    }
}
