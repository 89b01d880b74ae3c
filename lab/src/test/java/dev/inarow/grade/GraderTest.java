package dev.inarow.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.inarow.agent.Agent;
import dev.inarow.agent.Choice;
import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.game.Side;
import dev.inarow.game.Status;
import dev.inarow.input.InputException;
import dev.inarow.internal.runtime.store.JobFolder;
import dev.inarow.internal.runtime.store.Journal;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.play.Agents;
import dev.inarow.solve.Detail;
import dev.inarow.solve.Solver;
import dev.inarow.solve.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class GraderTest {
    private static final Game TICTACTOE = Game.of("tictactoe");

    private static final Budget FOR_A_MOVE = Budget.standard().withThreads(1).withNodes(1_000_000);

    private static Grader.Builder grader(Game game) {
        return Grader.builder(game).moveBudget(FOR_A_MOVE).sampleSize(30).games(4);
    }

    private static Grade grade(Game game, String agent) {
        return grader(game).build().grade(agent, Monitor.NONE);
    }

    @Test
    void aRandomPlayerHasTheKnownOddsAndErrsWhereverItCan() {
        Grade grade = grade(TICTACTOE, "random");
        assertThat(grade.isExact()).isTrue();
        assertThat(grade.as(Side.X).chanceAgainstRandom(Value.WIN).orElseThrow())
                .isCloseTo(737 / 1260.0, within(1e-12));
        assertThat(grade.as(Side.O).chanceAgainstRandom(Value.WIN).orElseThrow())
                .isCloseTo(121 / 420.0, within(1e-12));
        Set<Position> all = new HashSet<>();
        collect(TICTACTOE.start(), all);
        Solver solver = Solver.of(TICTACTOE);
        long critical = all.stream()
                .filter(position ->
                        solver.solve(position, Detail.EACH_MOVE).bestMoves().size()
                                < position.legalMoves().size())
                .count();
        Grade onEach = grader(TICTACTOE).positions(List.copyOf(all)).build().grade("random", Monitor.NONE);
        assertThat(List.of(grade.mistakes(), grade.reachableMistakes().orElseThrow(), onEach.mistakes()))
                .extracting(Mistakes::positions, Mistakes::count, Mistakes::undecided)
                .containsOnly(tuple(4520L, critical, 0L));
        assertThat(grade.as(Side.X).exploit().orElseThrow().status()).isEqualTo(Status.O_WINS);
        assertThat(grade.as(Side.O).exploit().orElseThrow().status()).isEqualTo(Status.X_WINS);
    }

    @Test
    void aStochasticPolicyIsWeighedByItsProbabilities() {
        Random random = new Random(1);
        Agent agent = (position, budget, monitor) -> Choice.drawnFrom(weightsOf(position), random);
        Set<Position> all = new HashSet<>();
        collect(TICTACTOE.start(), all);
        Solver solver = Solver.of(TICTACTOE);
        double errors = 0;
        for (Position position : all) {
            Map<Cell, Double> weights = weightsOf(position);
            double total = sum(weights);
            solver.solve(position, Detail.EACH_MOVE).bestMoves().forEach(weights::remove);
            errors += sum(weights) / total;
        }
        Grade grade = grader(TICTACTOE).build().grade(agent, Monitor.NONE);
        Grade onEach = grader(TICTACTOE).positions(List.copyOf(all)).build().grade(agent, Monitor.NONE);
        assertThat(grade.isExact()).isTrue();
        for (Mistakes mistakes :
                List.of(grade.mistakes(), grade.reachableMistakes().orElseThrow(), onEach.mistakes())) {
            assertThat(mistakes.expectedRate().orElseThrow()).isCloseTo(errors / all.size(), within(1e-12));
        }
        assertThat(grade.as(Side.X).chanceAgainstRandom(Value.WIN).orElseThrow())
                .isCloseTo(chanceOfX(TICTACTOE.start(), new HashMap<>()), within(1e-12));
    }

    private static Map<Cell, Double> weightsOf(Position position) {
        return position.legalMoves().stream().collect(Collectors.toMap(move -> move, move -> 1.0 + move.index()));
    }

    private static double sum(Map<Cell, Double> weights) {
        return weights.values().stream().mapToDouble(weight -> weight).sum();
    }

    /** X plays by the weights, and O uniformly. */
    private static double chanceOfX(Position position, Map<Position, Double> known) {
        if (position.isOver()) {
            return position.status() == Status.X_WINS ? 1 : 0;
        }
        if (!known.containsKey(position)) {
            Map<Cell, Double> weights = weightsOf(position);
            weights.replaceAll((move, weight) -> position.toMove() == Side.X ? weight : 1);
            double total = sum(weights);
            weights.replaceAll((move, weight) -> weight * chanceOfX(position.play(move), known));
            known.put(position, sum(weights) / total);
        }
        return known.get(position);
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
        assertThat(grade.isExact()).isTrue();
        assertThat(grade.exploitable()).contains(false);
        assertThat(grade.mistakes().count()).isZero();
    }

    @Test
    void oneBadMoveThatItOnlyMightChooseIsFound() {
        Agent perfect = Agents.of("perfect", TICTACTOE);
        Position trap = TICTACTOE.parse("a1");
        Agent flawed = (position, budget, monitor) -> position.equals(trap)
                ? Choice.of(TICTACTOE.cell("b2")).among(List.of(TICTACTOE.cell("b2"), TICTACTOE.cell("c3")))
                : perfect.choose(position, budget, monitor);
        Grade grade = grader(TICTACTOE).build().grade(flawed);
        assertThat(grade.mistakes().count()).isEqualTo(1);
        assertThat(grade.as(Side.X).exploitable()).contains(false);
        assertThat(grade.as(Side.O).exploit().orElseThrow().toString()).startsWith("a1 c3");
    }

    @Test
    void anAgentThatCannotNameItsMovesIsNeverCleared() {
        Agent perfect = Agents.of("perfect", TICTACTOE);
        Agent secretive = (position, budget, monitor) ->
                Choice.of(perfect.choose(position, budget, monitor).move().orElseThrow());
        Grade grade = grader(TICTACTOE).build().grade(secretive);
        assertThat(grade.isExact()).isFalse();
        assertThat(grade.exploitable()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"perfect,nodes=50:random", "engine,level=7", "mcts,sims=50"})
    void anAgentThatMightDoOtherwiseGetsNoExactGrade(String agent) {
        assertThat(grade(TICTACTOE, agent).isExact()).isFalse();
    }

    @Test
    void aLargeGameIsSampled() {
        Grade grade = grade(Game.of("connect4"), "random");
        assertThat(grade.isExact()).isFalse();
        assertThat(grade.mistakes().rate().orElseThrow()).isGreaterThan(0.3);
        assertThat(grade.as(Side.X).exploit().orElseThrow().status()).isIn(Status.O_WINS, Status.DRAW);
        assertThat(grade.matches().get("mcts,sims=1000").losses()).isEqualTo(4);
    }

    @Test
    void anIllegalCandidateIsNamed() {
        Agent careless = (position, budget, monitor) ->
                Choice.of(position.legalMoves().get(0)).among(TICTACTOE.cells());
        assertThatThrownBy(() -> Grader.of(TICTACTOE).grade(careless))
                .isInstanceOf(InputException.class)
                .hasMessage("The agent chose a1 after 'a1', which is not legal.");
    }

    @Test
    void aPositionThatHasNoMoveInThisGameIsRefused() {
        for (Position position :
                List.of(TICTACTOE.parse("a1 b1 a2 b2 a3"), Game.of("connect4").start())) {
            assertThatThrownBy(() -> grader(TICTACTOE).positions(List.of(position)))
                    .hasMessageContaining("is not an unfinished position of");
        }
    }

    /** The agent itself cancels, so the stop comes at the same point on any machine. */
    @ParameterizedTest
    @CsvSource({"tictactoe, 1", "tictactoe, 1000", "tictactoe, 5000", "connect4, 10", "'mnk:256,256,5', 1"})
    void aCancelledGradeAsksNoMoreAndClaimsNothing(String spec, int questions) {
        AtomicInteger asked = new AtomicInteger();
        Agent counted = (position, budget, monitor) -> {
            asked.incrementAndGet();
            return Choice.of(position.legalMoves().get(0)).among(position.legalMoves());
        };
        Grade grade = grader(Game.of(spec)).build().grade(counted, new Monitor() {
            @Override
            public boolean isCancelled() {
                return asked.get() >= questions;
            }
        });
        assertThat(asked).hasValue(questions);
        assertThat(grade.isComplete()).isFalse();
        assertThat(grade.isExact()).isFalse();
        assertThat(grade.exploitable()).isEmpty();
        assertThat(grade.mistakes().rate()).isEmpty();
    }

    @Test
    void aStoppedGradeGoesOnWithoutAskingAgain(@TempDir Path folder) {
        Game game = Game.of("connect4");
        AtomicInteger asked = new AtomicInteger();
        Agent slow = (position, budget, monitor) -> {
            asked.incrementAndGet();
            for (long end = System.nanoTime() + 1_100_000; System.nanoTime() < end; ) {
                Thread.onSpinWait();
            }
            List<Cell> moves = position.legalMoves();
            Choice first = Choice.of(moves.get(0));
            return moves.size() == 1 || position.moves().size() % 2 == 0
                    ? first.among(moves.subList(0, 1))
                    : first.withProbabilities(Map.of(moves.get(0), 0.75, moves.get(1), 0.25));
        };
        List<Position> positions = Stream.of("44444412", "4453", "333", "12345", "7766", "445", "2233", "4")
                .map(game::parse)
                .toList();
        Grader grader =
                Grader.builder(game).positions(positions).checkpoint(folder).build();
        Mistakes whole =
                Grader.builder(game).positions(positions).build().grade(slow).mistakes();

        asked.set(0);
        Grade stopped = grader.grade(slow, new Monitor() {
            @Override
            public boolean isCancelled() {
                return asked.get() > 5;
            }
        });
        assertThat(stopped.isComplete()).isFalse();
        asked.set(0);
        assertThat(grader.grade(slow).mistakes()).usingRecursiveComparison().isEqualTo(whole);
        assertThat(asked).hasValue(3);
        assertThat(folder).isDirectoryNotContaining("glob:**.journal");
    }

    /** The sample holds an agent's moves c1 and b1, and the solver's results. Only the second move is a mistake. */
    @Test
    void aJournalOfVersion1IsRecalled(@TempDir Path folder) throws IOException {
        for (String name : List.of("job", "000000001.journal")) {
            Files.copy(Path.of("src/test/resources/v1-grade", name), folder.resolve(name));
        }
        Mistakes mistakes = gradeFromJournal(folder).mistakes();
        assertThat(mistakes.positions()).isEqualTo(2);
        assertThat(mistakes.count()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"''", "x 0", "99 0", "0 0", "2 0 2", "2 0 2 NaN 3 1"})
    void aGarbledAnswerInAJournalNamesItsFile(String answer, @TempDir Path folder) throws IOException {
        Game game = Game.of("tictactoe");
        try (JobFolder store = JobFolder.claim(folder, game.spec(), "a grade of an agent with seed 1");
                Journal journal = new Journal(store, game.spec())) {
            journal.keep("move " + game.parse("a1 a2 b1 b2"), answer);
        }
        assertThatThrownBy(() -> gradeFromJournal(folder))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("000000001.journal", "garbled", "Without that file");
    }

    private static Grade gradeFromJournal(Path folder) {
        Game game = Game.of("tictactoe");
        return Grader.builder(game)
                .positions(List.of(game.parse("a1 a2 b1 b2"), game.parse("b2")))
                .checkpoint(folder)
                .build()
                .grade((position, budget, monitor) -> {
                    throw new AssertionError("The journal has the move for " + position);
                });
    }
}
