package dev.inarow.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.inarow.agent.Agent;
import dev.inarow.game.Game;
import dev.inarow.game.Side;
import dev.inarow.grade.Grade;
import dev.inarow.grade.Grader;
import dev.inarow.grade.SideGrade;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.play.Agents;
import dev.inarow.play.Match;
import dev.inarow.solve.Value;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class TrainerTest {
    private static final Game TICTACTOE = Game.of("tictactoe");

    static Trainer.Builder trainer(Game game, String algorithm, long games) {
        return Trainer.builder(game)
                .algorithm(algorithm)
                .games(games)
                .simulations(16)
                .memory(64 << 20)
                .threads(1);
    }

    static Monitor cancelsAfter(int questions) {
        AtomicInteger asked = new AtomicInteger();
        return new Monitor() {
            @Override
            public boolean isCancelled() {
                return asked.incrementAndGet() > questions;
            }
        };
    }

    private static Grade grade(Trainer.Builder trainer) {
        TrainedModel model = trainer.build().train();
        return Grader.builder(model.game())
                .budget(Budget.standard())
                .sampleSize(20)
                .games(0)
                .build()
                .grade(model.agent());
    }

    @ParameterizedTest
    @CsvSource({
        "q, 100000, 2",
        "sarsa, 100000, 2",
        "td, 50000, 2",
        "mc, 200000, 1",
        "policy, 200000, 1",
        "ntuple, 20000, 1",
        "zero, 10000, 1"
    })
    void learnsTicTacToeSoThatNobodyBeatsIt(String algorithm, long games, int seeds) {
        for (int seed = 1; seed <= seeds; seed++) {
            Grade grade = grade(trainer(TICTACTOE, algorithm, games).seed(seed));
            assertThat(grade.isExact()).isTrue();
            assertThat(grade.exploitable()).as("seed %d", seed).contains(false);
        }
    }

    @ParameterizedTest
    @CsvSource({"'mnk:4,3,3', 60000", "'cube:3,3', 100000"})
    void tdWinsAsXAgainstEveryDefence(String spec, long games) {
        SideGrade asX = grade(trainer(Game.of(spec), "td", games)).as(Side.X);
        assertThat(asX.value()).isEqualTo(Value.WIN);
        assertThat(asX.exploitable()).contains(false);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"tictactoe", "tictactoe,misere", "mnk:3,3,3,stones=2", "mnk:4,3,3,gravity", "ultimate:3,1,2"})
    void valueIterationNeverErrs(String spec) {
        assertThat(grade(trainer(Game.of(spec), "value-iteration", 1000))
                        .mistakes()
                        .rate())
                .hasValue(0);
    }

    @ParameterizedTest
    @CsvSource({"true, 765", "false, 5478"})
    void symmetryFoldsTheTable(boolean usesSymmetry, long positions) {
        assertThat(trainer(TICTACTOE, "value-iteration", 1000)
                        .symmetry(usesSymmetry)
                        .build()
                        .train()
                        .states())
                .isEqualTo(positions);
    }

    @Test
    void boltzmannExplorationLearnsToo() {
        assertThat(grade(trainer(TICTACTOE, "q", 50_000).setting("temperature", "2..0.3"))
                        .exploitable())
                .contains(false);
    }

    @ParameterizedTest
    @ValueSource(strings = {"q", "td", "policy"})
    void againstARandomPlayerItLearnsToSetTraps(String algorithm) {
        SideGrade asO =
                grade(trainer(TICTACTOE, algorithm, 60_000).against("random")).as(Side.O);
        // Perfect play that picks evenly among its best moves wins 97% as X and 79% as O.
        assertThat(asO.chanceAgainstRandom(Value.WIN).orElseThrow()).isGreaterThan(0.85);
    }

    @ParameterizedTest
    @CsvSource({
        "connect4, ntuple, 3000",
        "connect4, zero, 1000",
        "connect4, zero-neural, 1000",
        "qubic, ntuple, 300",
        "qubic, zero, 200",
        "'mnk:8,8,5', ntuple, 500",
        "'mnk:7,7,5,stones=2', zero, 300",
        "ultimate, ntuple, 8000"
    })
    void aNetworkSoonBeatsRandomPlay(String spec, String algorithm, long games) {
        Game game = Game.of(spec);
        TrainedModel model = trainer(game, algorithm, games).build().train();
        for (Agent agent : List.of(model.agent(), model.agent(30, 1))) {
            assertThat(Match.of(game)
                            .withGames(40)
                            .play(agent, Agents.of("random", game))
                            .score())
                    .isGreaterThan(0.8);
        }
    }

    @Test
    void theCurveFallsAndSaysHowManyPositionsItRestsOn() {
        List<CurvePoint> curve = new ArrayList<>();
        trainer(Game.of("mnk:3,2,2"), "q", 1000).build().train(Monitor.NONE, curve::add);
        assertThat(curve)
                .extracting(CurvePoint::games)
                .isSorted()
                .doesNotHaveDuplicates()
                .startsWith(0L)
                .endsWith(1000L);
        assertThat(curve.get(0).mistakeRate().orElseThrow()).isPositive();
        assertThat(curve.get(curve.size() - 1).mistakeRate()).hasValue(0);
        // The game has only so many unfinished positions, and the sample holds each once.
        assertThat(curve).allSatisfy(point -> assertThat(point.positions()).hasValue(57));
    }

    /** The clock is far off, and the run is cancelled once it has played enough. */
    @Test
    void aRunByTheClockGradesASmallGameWhileItIsStillLearning() {
        List<CurvePoint> curve = new ArrayList<>();
        Monitor enough = new Monitor() {
            @Override
            public boolean isCancelled() {
                return !curve.isEmpty() && curve.get(curve.size() - 1).games() > 500;
            }
        };
        TrainedModel model = Trainer.builder(Game.of("tictactoe"))
                .algorithm("q")
                .time(Duration.ofHours(1))
                .build()
                .train(enough, curve::add);
        assertThat(curve).extracting(CurvePoint::games).startsWith(0L, 10L, 30L, 90L, 270L, 810L);
        assertThat(curve.get(5).mistakeRate().orElseThrow())
                .isPositive()
                .isLessThan(curve.get(0).mistakeRate().orElseThrow());
        assertThat(TrainedModel.fromBytes("the copy", model.toBytes()).toBytes())
                .isEqualTo(model.toBytes());
    }

    /** Unstopped, each of these would take days. The time limit of the test is only there to end it. */
    @ParameterizedTest
    @Timeout(120)
    @CsvSource({
        "'mnk:256,256,5', ntuple",
        "'mnk:256,256,5', zero",
        "'mnk:256,256,5', td",
        "'mnk:1,65536,2,gravity', q",
        "'mnk:6,6,4', value-iteration"
    })
    void aHugeRunStopsWhenItsMonitorCancels(String spec, String algorithm) {
        List<CurvePoint> curve = new ArrayList<>();
        Trainer trainer = trainer(Game.of(spec), algorithm, 1_000_000_000)
                .memory(128 << 20)
                .build();
        trainer.train(cancelsAfter(10), curve::add);
        assertThat(curve.get(curve.size() - 1).games()).isLessThan(10);
    }

    @ParameterizedTest
    @ValueSource(strings = {"mnk:256,256,5", "mnk:9,9,9"})
    void aGameWithTooManyPatternsForTheNeuralNetworkIsRefused(String spec) {
        assertThatThrownBy(trainer(Game.of(spec), "zero-neural", 1).build()::train)
                .hasMessageContaining("too many patterns");
    }

    @Test
    void aSettingThatIsUnknownOrUnusedIsRefused() {
        assertThatThrownBy(() -> Trainer.builder(TICTACTOE).setting("beta", "1"))
                .hasMessageContaining("no setting 'beta'");
        assertThatThrownBy(trainer(TICTACTOE, "q", 1).setting("lambda", "1").build()::train)
                .hasMessageContaining("no effect on q");
    }
}
