package dev.inarow.internal.tuning.fitting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.inarow.internal.arena.agents.FeatureSets;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.heuristic.nnue.BundledWeights;
import dev.inarow.internal.heuristic.nnue.FeatureSet;
import dev.inarow.internal.heuristic.nnue.Layer;
import dev.inarow.internal.heuristic.nnue.NnueWeights;
import dev.inarow.internal.heuristic.pvs.HeuristicScore;
import dev.inarow.internal.heuristic.pvs.MoveList;
import dev.inarow.internal.heuristic.pvs.SearchPosition;
import dev.inarow.internal.notation.SpecReader;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class BackpropagationTest {
    /** Plays the engine's likelier moves, with a move taken back now and then. */
    private static void wander(SearchPosition position, int games, Consumer<MoveList> check) {
        Random random = new Random(1);
        MoveList list = new MoveList();
        for (int game = 0; game < games; game++) {
            position.setUp(MoveSequence.EMPTY_BOARD);
            while (position.outcome() == HeuristicScore.NONE && position.ply() < 70) {
                list.clear();
                position.listMoves(list);
                if (random.nextInt(3) == 0) {
                    check.accept(list);
                }
                if (position.ply() > 0 && random.nextInt(8) == 0) {
                    position.undo();
                } else {
                    position.play(list.cell(random.nextInt(list.size())));
                }
            }
        }
    }

    private static NnueWeights rounded(FeatureSet featureSet, NnueWeights weights) {
        NnueWeights rounded = NnueWeights.zero(featureSet);
        featureSet.layers().forEach(layer -> new AdamOptimiser(layer, weights.of(layer), rounded.of(layer)));
        return rounded;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"gomoku", "mnk:9,12,5,exact", "renju", "caro", "connect6", "ultimate", "ultimate,open,majority"})
    void theEngineJudgesAsTheNetworkInRealNumbersDoes(String spec) {
        Rules rules = SpecReader.read(spec);
        FeatureSet featureSet = FeatureSets.require(rules);
        NnueWeights weights = rounded(featureSet, BundledWeights.of(featureSet, rules));
        Backpropagation plain = Backpropagation.of(featureSet, weights, NnueWeights.zero(featureSet));
        SearchPosition position = featureSet.load(weights).apply(rules);
        wander(position, 6, list -> {
            assertThat((double) position.estimate() / HeuristicScore.PER_LOGIT)
                    .isCloseTo(plain.forward(position), within(0.06));
            position.rateMoves(list);
            for (int i = 0; i < list.size(); i++) {
                double[] logit = {plain.moveLogit(list.cell(i))};
                plain.listMoveFeatures(list.cell(i), feature -> logit[0] += weights.of(plain.quickPolicy())[feature]);
                assertThat((double) list.priority(i) / MoveList.PER_LOGIT).isCloseTo(logit[0], within(0.12));
            }
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"mnk:9,9,5,renju", "mnk:9,9,6,stones=2", "ultimate"})
    void theGradientIsTheSlopeInEachLayer(String spec) {
        Rules rules = SpecReader.read(spec);
        FeatureSet featureSet = FeatureSets.require(rules);
        NnueWeights weights = NnueWeights.random(featureSet, 1);
        // Some layers start at 0, and would hide a fault in those before them.
        Random random = new Random(2);
        for (Layer layer : featureSet.layers()) {
            IntStream.range(0, layer.size())
                    .forEach(i -> weights.of(layer)[i] += (float) (0.02 * random.nextGaussian()));
        }
        SearchPosition position = featureSet.load(weights).apply(rules);
        position.setUp(MoveSequence.fromEmptyBoard(40, 31, 13, 41, 44));
        NnueWeights gradient = NnueWeights.zero(featureSet);
        Backpropagation network = Backpropagation.of(featureSet, weights, gradient);
        int cell = 39;
        DoubleSupplier output = () -> network.forward(position) + 2 * network.moveLogit(cell);
        double before = output.getAsDouble();
        network.backwardFromMove(cell, 2);
        network.backward(1);
        for (Layer layer : featureSet.layers()) {
            if (!layer.equals(network.quickPolicy())) {
                float[] slopes = gradient.of(layer);
                float[] numbers = weights.of(layer);
                float[] original = numbers.clone();
                double squares = IntStream.range(0, slopes.length)
                        .mapToDouble(i -> slopes[i] * slopes[i])
                        .sum();
                IntStream.range(0, slopes.length).forEach(i -> numbers[i] += (float) (0.005 * slopes[i] / squares));
                assertThat(output.getAsDouble() - before).as(layer.name()).isCloseTo(0.005, within(0.0003));
                System.arraycopy(original, 0, numbers, 0, numbers.length);
            }
        }
    }

    @Test
    void aBoardsImagesAreJudgedAlike() {
        Rules rules = SpecReader.read("gomoku");
        SearchPosition position = BundledWeights.newPosition(FeatureSets.require(rules), rules);
        List<Integer> estimates = rules.symmetries().subgroup(8).stream()
                .map(image -> {
                    position.setUp(MoveSequence.fromEmptyBoard(IntStream.of(32, 48, 34, 65, 19)
                            .map(cell -> image[cell])
                            .toArray()));
                    return position.estimate();
                })
                .toList();
        assertThat(estimates).hasSize(8).containsOnly(estimates.get(0)).doesNotContain(0);
    }
}
