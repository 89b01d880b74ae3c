package dev.inarow.train;

import static dev.inarow.train.TrainerTest.cancelsAfter;
import static dev.inarow.train.TrainerTest.trainer;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.inarow.game.Game;
import dev.inarow.grade.Grader;
import dev.inarow.input.InputException;
import dev.inarow.internal.learning.algorithm.Algorithm;
import dev.inarow.job.Monitor;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class TrainingJobTest {
    private static final Game SMALL = Game.of("mnk:3,2,2");

    @TempDir
    Path folder;

    private TrainingJob job(Trainer.Builder trainer, String name) {
        return TrainingJob.of(trainer.build(), folder.resolve(name));
    }

    private TrainingJob job(String name) {
        return job(trainer(SMALL, "q", 1000), name);
    }

    private static TrainingResult cancelAtOnce(TrainingJob job) throws IOException {
        return job.run(cancelsAfter(0), result -> {}).get(0);
    }

    @Test
    void aJobWritesWhatItsTrainerLearnsInMemory() throws IOException {
        trainer(SMALL, "q", 1000).build().train().save(folder.resolve("saved"));
        Path file = job("model").run().get(0).file();
        assertThat(file).hasSameBinaryContentAs(folder.resolve("saved"));
        assertThat(TrainedModel.load(file).game()).isEqualTo(SMALL);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("saved", "model");
    }

    @Test
    void aCancelledRunDoesNotReplaceAFinishedModel() throws IOException {
        Path file = job("model").run().get(0).file();
        byte[] finished = Files.readAllBytes(file);
        assertThat(cancelAtOnce(job("model")).isCancelled()).isTrue();
        assertThat(file).hasBinaryContent(finished);
    }

    @Test
    void theCheckpointOfAnotherRunIsLeftAlone() throws IOException {
        Path checkpoint = cancelAtOnce(job("model")).checkpoint().orElseThrow();
        byte[] before = Files.readAllBytes(checkpoint);
        assertThatThrownBy(job(trainer(SMALL, "q", 2000), "model")::run)
                .isInstanceOf(InputException.class)
                .hasMessageContaining("--algo q --games 1000 --seed 1");
        assertThat(checkpoint).hasBinaryContent(before);
    }

    @Test
    void finishedRunsOfACancelledJobAreNotDoneAgain() throws IOException {
        TrainingJob job = job("runs").withSeeds(3);
        List<TrainingResult> first = new ArrayList<>();
        job.run(
                new Monitor() {
                    @Override
                    public boolean isCancelled() {
                        return !first.isEmpty();
                    }
                },
                first::add);
        assertThat(first).extracting(TrainingResult::isComplete).containsExactly(true, false);
        List<TrainingResult> second = job.run();
        assertThat(second).extracting(TrainingResult::resumedAt).containsExactly(1000L, 0L, 0L);
        assertThat(second.get(0).curve())
                .last()
                .satisfies(point -> assertThat(point.positions()).hasValue(57));
        assertThat(folder.resolve("runs").toFile().list())
                .containsExactlyInAnyOrder("q-1.model", "q-2.model", "q-3.model");
    }

    @ParameterizedTest
    @ValueSource(strings = {"runs/q-1.model", "runs/q-2.model"})
    void aSecondJobOnTheSameFileIsRefusedAtItsStart(String name) throws IOException {
        AtomicInteger refusals = new AtomicInteger();
        job("runs")
                .withSeeds(2)
                .run(
                        Monitor.NONE,
                        result -> CompletableFuture.runAsync(() -> {
                                    assertThatThrownBy(job(name)::run).hasMessageContaining("is in use by another run");
                                    refusals.incrementAndGet();
                                })
                                .join());
        assertThat(refusals).hasValue(2);
        assertThat(job(name).run().get(0).isComplete()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"model:", "model,sims=2:", "perfect,nodes=1:model:"})
    void theOpponentsModelIsReplacedOnlyByForce(String agent) throws IOException {
        Path opponent = job("a.model").run().get(0).file();
        byte[] before = Files.readAllBytes(opponent);
        Trainer.Builder trainer = trainer(SMALL, "td", 20).against(agent + opponent);
        assertThatThrownBy(job(trainer, "b.model").withReport(opponent)::run).hasMessageContaining("also an input");
        assertThatThrownBy(job(trainer, "a.model")::run).hasMessageContaining("also an input");
        assertThat(opponent).hasBinaryContent(before);
        assertThat(folder.toFile().list()).containsExactly("a.model");
        job(trainer, "a.model").withForce(true).run();
        assertThat(Files.readAllBytes(opponent)).isNotEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"model", "model.checkpoint", "curves.html", "curves.csv"})
    void aFileOfAnotherKindIsReplacedOnlyByForce(String name) throws IOException {
        Path notes = Files.writeString(folder.resolve(name), "my notes");
        TrainingJob job = job("model").withReport(folder.resolve("curves.html"));
        assertThatThrownBy(job::run).hasMessageContaining("left alone");
        assertThat(notes).hasContent("my notes");
        job.withForce(true).run();
        // All are now of their own kinds, so they are replaced without force.
        assertThat(job.run().get(0).isComplete()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"model", "model.checkpoint"})
    void oneFileCannotBeTwoOutputs(String report) {
        assertThatThrownBy(job("model").withReport(folder.resolve(report)).withForce(true)::run)
                .hasMessageContaining("cannot be both");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void replacedFilesKeepTheirPermissions() throws IOException {
        TrainingJob job = job("model").withReport(folder.resolve("curves.html"));
        job.run();
        List<Path> files =
                List.of(folder.resolve("model"), folder.resolve("curves.html"), folder.resolve("curves.csv"));
        for (Path file : files) {
            Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
        }
        job.run();
        for (Path file : files) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                    .isEqualTo("rw-r-----");
        }
    }

    @Test
    void aFullTableGoesOnLearningAndSaysHowMuchItCovers() throws IOException {
        TrainingResult run = job(trainer(Game.of("mnk:5,4,4"), "q", 20_000).memory(1 << 20), "model")
                .run()
                .get(0);
        CurvePoint last = run.curve().get(run.curve().size() - 1);
        assertThat(run.isTableFull()).isTrue();
        assertThat(last.games()).isEqualTo(20_000);
        assertThat(last.coverage().orElseThrow()).isBetween(0.05, 0.6);
    }

    /** These files are of version 1, and must open for good. */
    @ParameterizedTest
    @ValueSource(strings = {"q", "td", "policy", "ntuple", "zero", "zero-neural"})
    void storedModelsAndCheckpointsStillOpen(String algorithm) throws IOException {
        TrainedModel model = TrainedModel.load(copy(algorithm + "-v1.model", "stored"));
        assertThat(Grader.of(SMALL).grade(model.agent()).mistakes().rate()).hasValue(0);
        copy(algorithm + "-v1.checkpoint", "model.checkpoint");
        Trainer.Builder trainer = trainer(SMALL, algorithm, 1000).simulations(8).memory(1 << 20);
        Algorithm.named(algorithm).defaults().keySet().forEach(setting -> trainer.setting(setting.word(), "0.5"));
        TrainingResult run = job(trainer, "model").run().get(0);
        assertThat(run.resumedAt()).isEqualTo(500);
        assertThat(run.curve()).extracting(CurvePoint::games).endsWith(1000L);
    }

    private Path copy(String resource, String name) throws IOException {
        try (InputStream in =
                TrainingJobTest.class.getResourceAsStream("/dev/inarow/internal/learning/training/" + resource)) {
            Files.copy(in, folder.resolve(name));
        }
        return folder.resolve(name);
    }
}
