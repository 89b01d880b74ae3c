package dev.inarow.internal.learning.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.inarow.game.Game;
import dev.inarow.input.InputException;
import dev.inarow.internal.learning.algorithm.Algorithm;
import dev.inarow.internal.learning.algorithm.Schedule;
import dev.inarow.internal.learning.algorithm.Setting;
import dev.inarow.internal.learning.grading.Grade;
import dev.inarow.internal.learning.grading.Grader;
import dev.inarow.internal.learning.grading.QuickGrader;
import dev.inarow.internal.learning.grading.SideGrade;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.play.Agents;
import dev.inarow.play.Match;
import dev.inarow.solve.Value;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

final class TrainingTest {
    private static final Game TICTACTOE = Game.of("tictactoe");
    private static final Map<Game, QuickGrader> YARDSTICKS = new HashMap<>();

    @TempDir
    Path folder;

    private static TrainingConfig course(Game game, Algorithm algorithm, long games, long seed) {
        return new TrainingConfig(
                game, algorithm, Map.of(), games, Optional.empty(), seed, Optional.empty(), true, 16, 64 << 20, 1);
    }

    private Training.Outcome train(TrainingConfig course, String name, Monitor monitor) throws IOException {
        return Training.run(
                course,
                folder.resolve(name),
                false,
                YARDSTICKS.computeIfAbsent(course.game(), QuickGrader::new),
                monitor);
    }

    private Training.Outcome train(TrainingConfig course) throws IOException {
        return train(course, "model", Monitor.NONE);
    }

    private static Grade grade(Training.Outcome run) {
        Game game = run.course().game();
        return new Grader(
                        game,
                        Agents.of("model:" + run.file(), game),
                        Budget.standard(),
                        Budget.standard(),
                        Monitor.NONE)
                .onGame(20, 0, 1)
                .orElseThrow();
    }

    private static Monitor cancelsAfter(int rounds) {
        AtomicInteger asked = new AtomicInteger();
        return new Monitor() {
            @Override
            public boolean isCancelled() {
                return asked.incrementAndGet() > rounds;
            }
        };
    }

    @ParameterizedTest
    @CsvSource({
        "Q, 100000, 2",
        "SARSA, 100000, 2",
        "TD, 50000, 2",
        "MC, 200000, 1",
        "POLICY, 200000, 1",
        "NTUPLE, 20000, 1",
        "ZERO, 10000, 1"
    })
    void learnsTicTacToeSoThatNobodyBeatsIt(Algorithm algorithm, long games, int seeds) throws IOException {
        for (int seed = 1; seed <= seeds; seed++) {
            Grade grade = grade(train(course(TICTACTOE, algorithm, games, seed)));
            assertThat(grade.exact()).isTrue();
            assertThat(grade.exploitable()).as("seed %d", seed).contains(false);
        }
    }

    @ParameterizedTest
    @CsvSource({"'mnk:4,3,3', 60000", "'cube:3,3', 100000"})
    void tdWinsAsXAgainstEveryDefence(String spec, long games) throws IOException {
        SideGrade asX = grade(train(course(Game.of(spec), Algorithm.TD, games, 1)))
                .sides()
                .get(0);
        assertThat(asX.value()).isEqualTo(Value.WIN);
        assertThat(asX.exploitable()).contains(false);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"tictactoe", "tictactoe,misere", "mnk:3,3,3,stones=2", "mnk:4,3,3,gravity", "ultimate:3,1,2"})
    void valueIterationNeverErrs(String spec) throws IOException {
        assertThat(grade(train(course(Game.of(spec), Algorithm.VALUE_ITERATION, 1000, 1)))
                        .mistakes()
                        .mistakes())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({"true, 765", "false, 5478"})
    void symmetryFoldsTheTable(boolean folded, long positions) throws IOException {
        TrainingConfig course = new TrainingConfig(
                TICTACTOE,
                Algorithm.VALUE_ITERATION,
                Map.of(),
                1000,
                Optional.empty(),
                1,
                Optional.empty(),
                folded,
                1,
                1 << 20,
                1);
        assertThat(train(course).states()).isEqualTo(positions);
    }

    @Test
    void boltzmannExplorationLearnsToo() throws IOException {
        TrainingConfig course = new TrainingConfig(
                TICTACTOE,
                Algorithm.Q,
                Map.of(Setting.TEMPERATURE, new Schedule(2, 0.3)),
                50_000,
                Optional.empty(),
                1,
                Optional.empty(),
                true,
                1,
                1 << 20,
                1);
        assertThat(course.schedules()).containsEntry(Setting.EPSILON, Schedule.of(0));
        assertThat(grade(train(course)).exploitable()).contains(false);
    }

    @ParameterizedTest
    @EnumSource(names = {"Q", "TD", "POLICY"})
    void againstARandomPlayerItLearnsToSetTraps(Algorithm algorithm) throws IOException {
        TrainingConfig course = new TrainingConfig(
                TICTACTOE,
                algorithm,
                Map.of(),
                60_000,
                Optional.empty(),
                1,
                Optional.of("random"),
                true,
                1,
                1 << 20,
                1);
        // Perfect play that picks evenly among its best moves wins 97% as X and 79% as O.
        assertThat(grade(train(course)).sides().get(1).odds().orElseThrow().win())
                .isGreaterThan(0.85);
    }

    @ParameterizedTest
    @EnumSource
    void aRunThatIsStoppedTwiceEndsAsAnUnbrokenOne(Algorithm algorithm) throws IOException {
        Optional<String> opponent = algorithm == Algorithm.SARSA ? Optional.of("mcts,sims=5") : Optional.empty();
        TrainingConfig course = new TrainingConfig(
                TICTACTOE, algorithm, Map.of(), 600, Optional.empty(), 3, opponent, true, 8, 1 << 20, 1);
        Path unbroken = train(course, "unbroken", Monitor.NONE).file();
        assertThat(train(course, "broken", cancelsAfter(opponent.isPresent() ? 7 : 1))
                        .complete())
                .isFalse();
        assertThat(train(course, "broken", cancelsAfter(algorithm == Algorithm.VALUE_ITERATION ? 1 : 42))
                        .complete())
                .isFalse();
        Training.Outcome resumed = train(course, "broken", Monitor.NONE);
        assertThat(resumed.resumedAt()).isPositive();
        assertThat(resumed.file()).hasSameBinaryContentAs(unbroken);
        assertThat(Training.checkpointOf(resumed.file())).doesNotExist();
    }

    @Test
    void aCancelledRunDoesNotReplaceAFinishedModel() throws IOException {
        Path file = train(course(TICTACTOE, Algorithm.Q, 1000, 1)).file();
        byte[] finished = Files.readAllBytes(file);
        train(course(TICTACTOE, Algorithm.Q, 1000, 1), "model", cancelsAfter(1));
        assertThat(file).hasBinaryContent(finished);
    }

    @Test
    void theCheckpointOfAnotherRunIsLeftAlone() throws IOException {
        Path checkpoint = Training.checkpointOf(train(course(TICTACTOE, Algorithm.Q, 1000, 1), "model", cancelsAfter(5))
                .file());
        byte[] before = Files.readAllBytes(checkpoint);
        assertThatThrownBy(() -> train(course(TICTACTOE, Algorithm.Q, 2000, 1)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("--algo q --games 1000 --seed 1");
        assertThat(checkpoint).hasBinaryContent(before);
    }

    @Test
    void aFullTableGoesOnLearningAndSaysHowMuchItCovers() throws IOException {
        Training.Outcome run = train(new TrainingConfig(
                Game.of("mnk:5,4,4"),
                Algorithm.Q,
                Map.of(),
                20_000,
                Optional.empty(),
                1,
                Optional.empty(),
                true,
                1,
                1 << 20,
                1));
        assertThat(run.tableFull()).isTrue();
        assertThat(run.last().games()).isEqualTo(20_000);
        assertThat(run.last().coverage()).isBetween(0.05, 0.6);
    }

    @ParameterizedTest
    @CsvSource({
        "connect4, NTUPLE, 3000",
        "connect4, ZERO, 1000",
        "qubic, NTUPLE, 300",
        "qubic, ZERO, 200",
        "'mnk:8,8,5', NTUPLE, 500",
        "'mnk:7,7,5,stones=2', ZERO, 300",
        "ultimate, NTUPLE, 8000"
    })
    void aNetworkSoonBeatsRandomPlay(String spec, Algorithm algorithm, long games) throws IOException {
        Game game = Game.of(spec);
        Path file = train(course(game, algorithm, games, 1)).file();
        for (String agent : List.of("model:", "model,sims=30:")) {
            assertThat(Match.of(game)
                            .withGames(40)
                            .play(Agents.of(agent + file, game), Agents.of("random", game))
                            .score())
                    .as(agent)
                    .isGreaterThan(0.8);
        }
    }

    /** These files were written by the first release, and must open for good. */
    @ParameterizedTest
    @ValueSource(strings = {"q", "td", "policy", "ntuple", "zero"})
    void storedModelsAndCheckpointsStillOpen(String algorithm) throws IOException {
        Game game = Game.of("mnk:3,2,2");
        Path model = copy(algorithm + "-v1.model", "stored");
        Grader grader =
                new Grader(game, Agents.of("model:" + model, game), Budget.standard(), Budget.standard(), Monitor.NONE);
        assertThat(grader.onGame(1, 0, 1).orElseThrow().mistakes().mistakes()).isZero();
        copy(algorithm + "-v1.checkpoint", "model.checkpoint");
        Map<Setting, Schedule> all = new TreeMap<>();
        Arrays.stream(Setting.values()).forEach(setting -> all.put(setting, Schedule.of(0.5)));
        Training.Outcome run = train(new TrainingConfig(
                game,
                Algorithm.named(algorithm),
                all,
                1000,
                Optional.empty(),
                1,
                Optional.empty(),
                true,
                8,
                1 << 20,
                1));
        assertThat(run.resumedAt()).isEqualTo(500);
        assertThat(run.last().games()).isEqualTo(1000);
    }

    private Path copy(String resource, String name) throws IOException {
        try (InputStream in = TrainingTest.class.getResourceAsStream(resource)) {
            Files.copy(in, folder.resolve(name));
        }
        return folder.resolve(name);
    }
}
