package dev.inarow.internal.tuning.loop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.inarow.game.Game;
import dev.inarow.input.InputException;
import dev.inarow.internal.heuristic.nnue.NnueWeights;
import dev.inarow.internal.runtime.tasks.LocalExecutor;
import dev.inarow.internal.runtime.tasks.TaskExecutor;
import dev.inarow.internal.tuning.selfplay.GamePair;
import dev.inarow.internal.tuning.selfplay.SelfPlayGame;
import dev.inarow.job.Monitor;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class TuningRunTest {
    private static final TuningPlan SMALL = new TuningPlan(List.of(Game.of("ultimate")), 20, 20, 1, 1);

    @TempDir
    Path folder;

    private List<RoundSummary> run(TuningPlan plan, int rounds, Monitor monitor) throws IOException {
        try (TuningRun run = new TuningRun(plan, folder, NnueWeights.random(plan.featureSet(), 1));
                TaskExecutor executor = new LocalExecutor(plan.threads())) {
            for (int round = 0; round < rounds; round++) {
                run.playRound(executor, monitor);
            }
            return run.rounds();
        }
    }

    private byte[] best() throws IOException {
        return NnueWeights.FORMAT.read(folder.resolve("best.network")).bytes();
    }

    @Test
    void aRoundFromScratchPassesTheGate() throws IOException {
        TuningPlan plan = new TuningPlan(List.of(Game.of("ultimate"), Game.of("tictacku")), 600, 50, 1, 2);
        RoundSummary round = run(plan, 1, Monitor.NONE).get(0);
        assertThat(round.isPromoted()).isTrue();
        assertThat(round.gateScore()).isGreaterThan(0.6);
        assertThat(best()).isNotEqualTo(NnueWeights.random(plan.featureSet(), 1).toBytes());
    }

    @Test
    void aCandidateThatDoesNotPassLeavesTheBestAsItWas() throws IOException {
        assertThat(run(SMALL, 1, Monitor.NONE).get(0).isPromoted()).isFalse();
        assertThat(best()).isEqualTo(NnueWeights.random(SMALL.featureSet(), 1).toBytes());
    }

    @Test
    void aResumedRunEndsAsAnUnbrokenOneDoes(@TempDir Path other) throws IOException {
        run(SMALL, 1, Monitor.NONE);
        run(SMALL, 1, new Monitor() {
            @Override
            public boolean isCancelled() {
                return true;
            }
        });
        List<RoundSummary> resumed = run(SMALL, 2, Monitor.NONE);
        assertThat(Files.readAllLines(folder.resolve("curve.csv"))).hasSize(4);
        assertThat(Files.readString(folder.resolve("curve.html"))).contains("<title>round 3</title>");
        Path resumedGames = folder.resolve("games-0003");
        folder = other;
        assertThat(run(SMALL, 3, Monitor.NONE))
                .usingRecursiveFieldByFieldElementComparatorIgnoringFields("time")
                .isEqualTo(resumed);
        assertThat(other.resolve("games-0003")).hasSameBinaryContentAs(resumedGames);
    }

    @Test
    void aFolderOfVersion1GoesOn() throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(Path.of("src/test/resources/v1-tuning.zip"))) {
            for (String name : List.of("job", "state", "games-0001", "best.network")) {
                Files.copy(zip.getPath(name), folder.resolve(name));
            }
        }
        assertThat(best()).isEqualTo(NnueWeights.zero(SMALL.featureSet()).toBytes());
        try (TuningFolder files = new TuningFolder(folder, SMALL.featureSet())) {
            assertThat(SelfPlayGame.examplesIn(files.readGames(1))).isEqualTo(1464);
        }
        assertThat(run(SMALL, 1, Monitor.NONE))
                .hasSize(2)
                .first()
                .extracting(
                        RoundSummary::games, RoundSummary::examples, RoundSummary::gateScore, RoundSummary::isPromoted)
                .containsExactly(30, 1464L, 0.85, false);
    }

    @Test
    void anotherEnginesFolderIsLeftAlone() throws IOException {
        run(SMALL, 0, Monitor.NONE);
        TuningPlan gomoku = new TuningPlan(List.of(Game.of("gomoku")), 20, 20, 1, 1);
        assertThatThrownBy(() -> run(gomoku, 0, Monitor.NONE))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("left alone");
        assertThat(best()).isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1, 2, true", "1, 0, false"})
    void theGateStopsOnceItKnows(int first, int second, boolean passes) {
        SprtGate gate = new SprtGate();
        for (int pair = 0; pair < 500; pair++) {
            gate.accept(new GamePair(List.of(), List.of(first, second)));
        }
        assertThat(gate.isPassed()).isEqualTo(passes);
        assertThat(gate.score.games()).isLessThan(200);
    }
}
