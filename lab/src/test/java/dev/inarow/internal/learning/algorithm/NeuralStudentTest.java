package dev.inarow.internal.learning.algorithm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.inarow.game.Game;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.learning.model.ModelEvaluator;
import dev.inarow.internal.learning.model.NeuralLayer;
import dev.inarow.internal.learning.model.NeuralNet;
import dev.inarow.internal.learning.model.RatedMoves;
import dev.inarow.internal.notation.SpecReader;
import java.util.Random;
import org.junit.jupiter.api.Test;

final class NeuralStudentTest {
    /** Its only symmetry is the mirror, so the image that is learned too is known. */
    private static final Rules RULES = SpecReader.read("mnk:5,4,4,gravity");

    private static final float TARGET = 0.4f;
    private static final float STEP = 0.002f;

    private final NeuralNet net = NeuralNet.untrained(RULES);

    @Test
    void theGradientIsTheSlopeOfTheLossOnAPositionAndItsMirrorImage() {
        Random random = new Random(1);
        for (NeuralLayer layer : net.layers()) {
            for (int i = 0; i < layer.weights.length; i++) {
                layer.weights[i] = 0.1f * (float) random.nextGaussian();
            }
        }
        NeuralStudent student = new NeuralStudent(net);
        student.evaluator().setUp(opening("1224"));
        RatedMoves visits = new RatedMoves(RULES);
        student.evaluator().evaluate(visits);
        for (int choice = 0; choice < visits.count; choice++) {
            visits.probabilities[choice] = visits.cells[choice] == opening("12245").toArray()[4] ? 1 : 0;
        }
        student.learnPolicy(visits);
        student.learnValue(TARGET, true, 1);

        int large = 0;
        for (NeuralLayer layer : net.layers()) {
            float[] gradient = student.optimisers.get(layer).gradient;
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

    private double loss() {
        return loss(opening("12245")) + loss(opening("54421"));
    }

    /** The last move is the policy's target in the position before it. */
    private double loss(MoveSequence game) {
        ModelEvaluator evaluator = net.newEvaluator();
        evaluator.setUp(game);
        int best = evaluator.board().moveAt(evaluator.board().ply() - 1);
        evaluator.undo();
        RatedMoves moves = new RatedMoves(RULES);
        double value = evaluator.evaluate(moves);
        moves.softmax(1);
        double loss = -((1 + TARGET) * Math.log(1 + value) + (1 - TARGET) * Math.log(1 - value)) / 2;
        for (int choice = 0; choice < moves.count; choice++) {
            loss -= moves.cells[choice] == best ? NeuralStudent.POLICY_WEIGHT * Math.log(moves.probabilities[choice]) : 0;
        }
        return loss;
    }

    private static MoveSequence opening(String columns) {
        return Bridge.sequenceOf(Game.of(RULES.spec()).parse(columns));
    }
}
