package dev.inarow.internal.learning.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.inarow.agent.Agent;
import dev.inarow.agent.Choice;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.game.Status;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.play.Agents;
import dev.inarow.solve.Detail;
import dev.inarow.solve.Solver;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class GraderTest {
    private static final Game TICTACTOE = Game.of("tictactoe");

    private static Grader grader(Game game, Agent agent) {
        return new Grader(
                game, agent, Budget.standard().withThreads(1).withNodes(1_000_000), Budget.standard(), Monitor.NONE);
    }

    private static Grade grade(Game game, String agent) {
        return grader(game, Agents.of(agent, game)).onGame(30, 4, 1).orElseThrow();
    }

    @Test
    void aRandomPlayerHasTheKnownOddsAndErrsWhereverItCan() {
        Grade grade = grade(TICTACTOE, "random");
        assertThat(grade.exact()).isTrue();
        assertThat(grade.sides().get(0).odds().orElseThrow().win()).isCloseTo(737 / 1260.0, within(1e-12));
        assertThat(grade.sides().get(1).odds().orElseThrow().win()).isCloseTo(121 / 420.0, within(1e-12));
        Set<Position> all = new HashSet<>();
        collect(TICTACTOE.start(), all);
        Solver solver = Solver.of(TICTACTOE);
        long critical = all.stream()
                .filter(position ->
                        solver.solve(position, Detail.EACH_MOVE).bestMoves().size()
                                < position.legalMoves().size())
                .count();
        assertThat(grade.mistakes())
                .isEqualTo(new Mistakes(4520, critical, 0))
                .isEqualTo(grade.reachable().orElseThrow());
        assertThat(grader(TICTACTOE, Agents.of("random", TICTACTOE))
                        .onPositions(List.copyOf(all))
                        .orElseThrow()
                        .mistakes())
                .isEqualTo(grade.mistakes());
        assertThat(grade.sides().get(0).exploit().orElseThrow().status()).isEqualTo(Status.O_WINS);
        assertThat(grade.sides().get(1).exploit().orElseThrow().status()).isEqualTo(Status.X_WINS);
    }

    private static void collect(Position position, Set<Position> all) {
        if (!position.isOver() && all.add(position)) {
            position.legalMoves().forEach(move -> collect(position.play(move), all));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"perfect", "engine", "alphabeta,depth=9"})
    void perfectPlayCannotBeExploited(String agent) {
        Grade grade = grade(TICTACTOE, agent);
        assertThat(grade.exact()).isTrue();
        assertThat(grade.exploitable()).contains(false);
        assertThat(grade.mistakes().mistakes()).isZero();
    }

    @Test
    void oneBadMoveThatItOnlyMightChooseIsFound() {
        Agent perfect = Agents.of("perfect", TICTACTOE);
        Position trap = TICTACTOE.parse("a1");
        Agent flawed = (position, budget, monitor) -> position.equals(trap)
                ? Choice.of(TICTACTOE.cell("b2")).among(List.of(TICTACTOE.cell("b2"), TICTACTOE.cell("c3")))
                : perfect.choose(position, budget, monitor);
        Grade grade = grader(TICTACTOE, flawed).onGame(1, 0, 1).orElseThrow();
        assertThat(grade.mistakes().mistakes()).isEqualTo(1);
        assertThat(grade.sides().get(0).exploitable()).contains(false);
        assertThat(grade.sides().get(1).exploit().orElseThrow().toString()).startsWith("a1 c3");
    }

    @Test
    void anAgentThatCannotNameItsMovesIsNeverCleared() {
        Agent perfect = Agents.of("perfect", TICTACTOE);
        Agent secretive = (position, budget, monitor) ->
                Choice.of(perfect.choose(position, budget, monitor).move().orElseThrow());
        Grade grade = grader(TICTACTOE, secretive).onGame(1, 0, 1).orElseThrow();
        assertThat(grade.exact()).isFalse();
        assertThat(grade.exploitable()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"perfect,nodes=50:random", "engine,level=7", "mcts,sims=50"})
    void anAgentThatMightDoOtherwiseGetsNoExactGrade(String agent) {
        assertThat(grade(TICTACTOE, agent).exact()).isFalse();
    }

    @Test
    void aLargeGameIsSampled() {
        Grade grade = grade(Game.of("connect4"), "random");
        assertThat(grade.exact()).isFalse();
        assertThat(grade.mistakes().rate()).isGreaterThan(0.3);
        assertThat(grade.sides().get(0).exploit().orElseThrow().status()).isIn(Status.O_WINS, Status.DRAW);
        assertThat(grade.matches().get("mcts,sims=1000").losses()).isEqualTo(4);
    }
}
