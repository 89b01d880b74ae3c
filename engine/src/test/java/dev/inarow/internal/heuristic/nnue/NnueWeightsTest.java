package dev.inarow.internal.heuristic.nnue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.inarow.input.InputException;
import dev.inarow.internal.heuristic.gomoku.GomokuFeatures;
import dev.inarow.internal.heuristic.ultimate.UltimateFeatures;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class NnueWeightsTest {
    private static final FeatureSet ULTIMATE = new UltimateFeatures();

    @TempDir
    Path folder;

    private Path written(String engine, byte[] body) throws IOException {
        Path file = folder.resolve("a.network");
        NnueWeights.FORMAT.write(file, engine, body);
        return file;
    }

    @Test
    void readBackAsTheyWereWritten() throws IOException {
        NnueWeights weights = NnueWeights.random(ULTIMATE, 1);
        weights.addPositionsLearned(7);
        NnueWeights read = NnueWeights.read(ULTIMATE, written("ultimate", weights.toBytes()));
        assertThat(read.positionsLearned()).isEqualTo(7);
        assertThat(ULTIMATE.layers())
                .allSatisfy(layer -> assertThat(read.of(layer)).isEqualTo(weights.of(layer)));
    }

    @Test
    void anotherEnginesAreRefused() throws IOException {
        Path file = written("gomoku", NnueWeights.zero(new GomokuFeatures()).toBytes());
        assertThatThrownBy(() -> NnueWeights.read(ULTIMATE, file))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("a.network", "gomoku", "needs one for ultimate");
    }

    @ParameterizedTest
    @ValueSource(floats = {Float.NaN, 2.5f, Float.NEGATIVE_INFINITY})
    void aWeightThatCouldOverflowIsRefused(float weight) throws IOException {
        NnueWeights weights = NnueWeights.zero(ULTIMATE);
        weights.of(UltimateFeatures.ROWS)[5] = weight;
        Path file = written("ultimate", weights.toBytes());
        assertThatThrownBy(() -> NnueWeights.read(ULTIMATE, file)).hasMessageContainingAll("damaged", "rows");
    }

    @Test
    void aBodyOfAnotherSizeIsRefused() throws IOException {
        Path file = written("ultimate", new byte[3]);
        assertThatThrownBy(() -> NnueWeights.read(ULTIMATE, file)).hasMessageContainingAll("damaged", "size");
    }
}
