package dev.inarow.internal.heuristic.nnue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.inarow.internal.arena.agents.FeatureSets;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.heuristic.pvs.HeuristicScore;
import dev.inarow.internal.heuristic.pvs.MoveList;
import dev.inarow.internal.notation.SpecReader;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class NnueTest {
    @ParameterizedTest
    @ValueSource(strings = {"gomoku", "gomoku-standard", "connect6", "ultimate", "ultimate,open,majority"})
    void thePackedNetworkJudgesAsThePlainOneWould(String spec) {
        Rules rules = SpecReader.read(spec);
        FeatureSet featureSet = FeatureSets.of(rules).orElseThrow();
        NnueWeights weights = NnueWeights.bundled(featureSet.name());
        NnuePosition position = featureSet.load(weights).apply(rules);
        Random random = new Random(1);
        MoveList list = new MoveList();
        for (int game = 0; game < 20; game++) {
            position.setUp(MoveSequence.EMPTY_BOARD);
            while (position.outcome() == HeuristicScore.NONE) {
                assertThat(HeuristicScore.expectedResult(position.estimate()))
                        .isCloseTo(plainEstimate(weights, position), within(0.003));
                list.clear();
                position.listMoves(list);
                int index = random.nextInt(list.size());
                double priority = Arrays.stream(position.moveFeatures(list.cell(index)))
                        .mapToDouble(i -> weights.policy()[i])
                        .sum();
                assertThat((double) list.priority(index)).isCloseTo(priority * MoveList.PER_LOGIT, within(2.1));
                position.play(list.cell(index));
            }
        }
    }

    @Test
    void weightsReadBackAsTheyWereWritten() {
        byte[] bytes = NnueWeights.bundled("gomoku").toBytes();
        assertThat(NnueWeights.of(ByteBuffer.wrap(bytes)).toBytes())
                .isEqualTo(bytes)
                .hasSizeGreaterThan(50_000);
    }

    private static double plainEstimate(NnueWeights weights, NnuePosition position) {
        int width = weights.width();
        double[] inputs = new double[2 * width];
        for (int i = 0; i < inputs.length; i++) {
            for (int feature : position.features(i < width ? position.toMove() : Board.opponent(position.toMove()))) {
                inputs[i] += Math.rint(weights.rows()[feature * width + i % width] * 512) / 512;
            }
        }
        double logit = weights.output()[NnueWeights.HIDDEN_UNITS];
        for (int unit = 0; unit < NnueWeights.HIDDEN_UNITS; unit++) {
            int first = unit * (inputs.length + 1);
            double total = weights.hidden()[first + inputs.length];
            for (int i = 0; i < inputs.length; i++) {
                total += Math.max(0, Math.min(NnueWeights.CLIP, inputs[i])) * weights.hidden()[first + i];
            }
            logit += Math.max(0, total) * weights.output()[unit];
        }
        return 1 / (1 + Math.exp(-logit));
    }
}
