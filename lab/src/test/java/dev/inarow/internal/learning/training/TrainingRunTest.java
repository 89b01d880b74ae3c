package dev.inarow.internal.learning.training;

import static org.assertj.core.api.Assertions.assertThat;

import dev.inarow.game.Game;
import dev.inarow.internal.learning.algorithm.Algorithm;
import dev.inarow.internal.learning.algorithm.Schedule;
import dev.inarow.internal.learning.algorithm.Setting;
import dev.inarow.internal.learning.grading.QuickGrader;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

final class TrainingRunTest {
    private static final Game TICTACTOE = Game.of("tictactoe");
    private static final QuickGrader GRADER = new QuickGrader(TICTACTOE);

    @TempDir
    Path folder;

    private static TrainingConfig config(Algorithm algorithm, Map<Setting, Schedule> settings) {
        Optional<String> opponent = algorithm == Algorithm.SARSA ? Optional.of("mcts,sims=5") : Optional.empty();
        return new TrainingConfig(
                TICTACTOE, algorithm, settings, 600, Optional.empty(), 3, opponent, true, 8, 1 << 20, 1);
    }

    private static void playRounds(int rounds, TrainingConfig config, Checkpoint start, Path checkpoint)
            throws IOException {
        TrainingRun run =
                new TrainingRun(config, start, GRADER, new BudgetMeter(Budget.standard(), Monitor.NONE), point -> {});
        for (int round = 0; round < rounds; round++) {
            assertThat(run.playRound()).isTrue();
        }
        run.saveCheckpoint(checkpoint);
    }

    @ParameterizedTest
    @EnumSource
    void aRunThatIsStoppedTwiceEndsAsAnUnbrokenOne(Algorithm algorithm) throws IOException {
        TrainingConfig config = config(algorithm, Map.of());
        CheckpointedRun unbroken = new CheckpointedRun(config, folder.resolve("unbroken"), false);
        unbroken.run(false, GRADER, Monitor.NONE);

        CheckpointedRun broken = new CheckpointedRun(config, folder.resolve("broken"), false);
        playRounds(1, config, Checkpoint.blank(config), broken.checkpoint());
        playRounds(
                algorithm == Algorithm.VALUE_ITERATION ? 1 : 42,
                config,
                Checkpoint.read(broken.checkpoint(), config),
                broken.checkpoint());
        assertThat(broken.run(false, GRADER, Monitor.NONE).resumedAt()).isPositive();
        assertThat(broken.file()).hasSameBinaryContentAs(unbroken.file());
    }

    @Test
    void aTemperatureTakesThePlaceOfRandomMoves() {
        assertThat(config(Algorithm.Q, Map.of(Setting.TEMPERATURE, Schedule.of(1)))
                        .schedules())
                .containsEntry(Setting.EPSILON, Schedule.of(0));
    }

    /** The meter's own time is next to nothing beside these hours. */
    @Test
    void learningEndsInTimeForTheLastGradingAndSaving() {
        AtomicLong tableBytes = new AtomicLong();
        Duration hour = Duration.ofHours(1);
        RunClock clock = new RunClock(
                Optional.of(hour.multipliedBy(16)),
                new BudgetMeter(Budget.standard(), Monitor.NONE),
                hour.multipliedBy(4),
                hour.multipliedBy(4),
                tableBytes::get);
        assertThat(clock.leftToGrade()).contains(hour.multipliedBy(3));
        assertThat(clock.canAffordGrading()).isTrue();
        clock.addGrading(hour.multipliedBy(2));
        clock.addSaving(hour);
        assertThat(clock.canAffordGrading()).isFalse();
        assertThat(clock.leftToLearn().orElseThrow()).isCloseTo(hour.multipliedBy(9), Duration.ofMinutes(5));
        assertThat(clock.isLearningOver()).isFalse();
        tableBytes.set(1L << 42);
        assertThat(clock.isLearningOver()).isTrue();
    }
}
