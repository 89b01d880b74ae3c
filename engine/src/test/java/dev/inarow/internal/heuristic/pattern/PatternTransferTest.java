package dev.inarow.internal.heuristic.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import dev.inarow.internal.heuristic.connect6.Connect6Features;
import dev.inarow.internal.heuristic.gomoku.GomokuFeatures;
import dev.inarow.internal.heuristic.nnue.BundledWeights;
import dev.inarow.internal.heuristic.nnue.Layer;
import dev.inarow.internal.heuristic.nnue.NnueWeights;
import dev.inarow.internal.notation.SpecReader;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

final class PatternTransferTest {
    private static float[] row(NnueWeights weights, Layer layer, int row) {
        return Arrays.copyOfRange(weights.of(layer), row * layer.width(), (row + 1) * layer.width());
    }

    @Test
    void aPatternKeepsItsWeightsThoughItsNumberChanges() {
        PatternFeatures gomoku = new GomokuFeatures();
        PatternFeatures connect6 = new Connect6Features();
        NnueWeights from = BundledWeights.of(gomoku, SpecReader.read("gomoku"));
        NnueWeights to = PatternTransfer.of(gomoku, from, connect6);
        int twoThreesAndATwo = 0x2489;
        int old = gomoku.cellPatterns.ofLinePatterns[twoThreesAndATwo];
        int next = connect6.cellPatterns.ofLinePatterns[twoThreesAndATwo];
        assertThat(next).isNotEqualTo(old);
        assertThat(row(to, connect6.self, connect6.cellFeature(next, false, false)))
                .isEqualTo(row(from, gomoku.self, gomoku.cellFeature(old, false, false)));
        assertThat(row(to, connect6.quickPolicy, connect6.moveFeaturesPerStone() + next))
                .isEqualTo(row(from, gomoku.quickPolicy, old))
                .doesNotContain(0);
        assertThat(to.of(connect6.hidden)).isEqualTo(from.of(gomoku.hidden));
        assertThat(to.positionsLearned()).isZero();
    }
}
