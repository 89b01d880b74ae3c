package dev.inarow.internal.learning.algorithm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.inarow.game.Game;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.learning.model.NeuralEvaluator;
import dev.inarow.internal.learning.model.NeuralLayer;
import dev.inarow.internal.learning.model.NeuralNet;
import dev.inarow.internal.learning.model.RatedMoves;
import dev.inarow.internal.notation.SpecReader;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

final class NeuralFitterTest {
    private static final Rules RULES = SpecReader.read("mnk:5,4,4,gravity");

    /** The last move of each is the policy's target in the position before it. */
    private static final List<String> GAMES = List.of("12245", "544213");

    private static final float TARGET = 0.4f;
    private static final float STEP = 0.002f;

    private final NeuralNet net = NeuralNet.untrained(RULES);

    @Test
    void theGradientIsTheSlopeOfTheLossOnABatch() {
        Random random = new Random(1);
        for (NeuralLayer layer : net.layers()) {
            for (int i = 0; i < layer.weights.length; i++) {
                layer.weights[i] = 0.1f * (float) random.nextGaussian();
            }
        }
        NeuralFitter fitter = new NeuralFitter(net);
        fitter.addGradient(GAMES.stream().map(this::exampleOf).toList());

        int large = 0;
        for (NeuralLayer layer : net.layers()) {
            float[] gradient = fitter.optimiserOf(layer).gradient;
            for (int i = 0; i < gradient.length; i += 1 + random.nextInt(gradient.length / 100)) {
                assertThat((double) gradient[i]).isCloseTo(slope(layer.weights, i), within(0.002));
                large += Math.abs(gradient[i]) > 0.01 ? 1 : 0;
            }
        }
        assertThat(large).isGreaterThan(20);
    }

    private double slope(float[] weights, int index) {
        float before = weights[index];
        weights[index] = before + STEP;
        double above = loss();
        weights[index] = before - STEP;
        double below = loss();
        weights[index] = before;
        return (above - below) / (2 * STEP);
    }

    private Example exampleOf(String game) {
        NeuralEvaluator evaluator = evaluatorAfter(game);
        int best = evaluator.board().moveAt(game.length() - 1);
        evaluator.undo();
        int[] cells = evaluator.board().legalMoves();
        float[] shares = new float[cells.length];
        shares[Arrays.stream(cells).boxed().toList().indexOf(best)] = 1;
        return new Example(evaluator.features(), evaluator.board().toMove(), TARGET, cells, shares);
    }

    private double loss() {
        return GAMES.stream().mapToDouble(this::loss).sum();
    }

    private double loss(String game) {
        NeuralEvaluator evaluator = evaluatorAfter(game);
        int best = evaluator.board().moveAt(game.length() - 1);
        evaluator.undo();
        RatedMoves moves = new RatedMoves(RULES);
        double value = evaluator.evaluate(moves);
        moves.softmax(1);
        double prior =
                moves.probabilities[Arrays.stream(moves.cells).boxed().toList().indexOf(best)];
        return -((1 + TARGET) * Math.log(1 + value) + (1 - TARGET) * Math.log(1 - value)) / 2
                - NeuralFitter.POLICY_WEIGHT * Math.log(prior);
    }

    private NeuralEvaluator evaluatorAfter(String columns) {
        NeuralEvaluator evaluator = net.newEvaluator();
        evaluator.setUp(Bridge.sequenceOf(Game.of(RULES.spec()).parse(columns)));
        return evaluator;
    }
}
