package dev.inarow.internal.solver.gravity;

import static dev.inarow.internal.solver.gravity.ValueNetwork.HIDDEN;
import static dev.inarow.internal.solver.gravity.ValueNetwork.WIDTH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.solve.RandomPositions;
import dev.inarow.solve.Solver;
import dev.inarow.solve.Value;
import java.nio.ByteBuffer;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class EvaluatorTest {
    @ParameterizedTest
    @ValueSource(strings = {"connect4", "mnk:9,7,4,gravity", "mnk:5,15,4,gravity"})
    void theLanesAddUpAsPlainNumbersDo(String spec) {
        Game game = Game.of(spec);
        BitboardLayout layout = BitboardLayout.of(Bridge.rulesOf(game));
        Random random = new Random(1);
        byte[] weights = new byte[LineFeatures.COUNT * WIDTH + WIDTH * HIDDEN + HIDDEN];
        random.nextBytes(weights);
        Evaluator evaluator = new Evaluator(new ValueNetwork(ByteBuffer.wrap(weights)), layout);
        LineFeatures lines = new LineFeatures(layout);
        for (int i = 0; i < 50; i++) {
            GravityRoot root = rootOf(RandomPositions.withEmpties(game, 10 + random.nextInt(30), random));
            lines.describe(root.node(), root.empties());
            assertThat((double) evaluator.evaluate(root.node(), root.empties()))
                    .isCloseTo(plainEstimate(weights, lines, layout.columns()), within(1.0));
        }
    }

    @Test
    void theBundledNetworkMostlyTellsAWinFromALoss() {
        Game game = Game.of("connect4");
        Solver solver = Solver.builder(game).noBook().build();
        Evaluator evaluator = new Evaluator(ValueNetwork.bundled(), BitboardLayout.of(Bridge.rulesOf(game)));
        Random random = new Random(2);
        int right = 0;
        for (int decided = 0; decided < 100; ) {
            Position position = RandomPositions.withEmpties(game, 26, random);
            GravityRoot root = rootOf(position);
            Value value = solver.solve(position).value();
            if (value != Value.DRAW && root.node().winningMove() < 0 && root.node().safeMoves > 1) {
                decided++;
                right += (evaluator.evaluate(root.node(), root.empties()) > 0) == (value == Value.WIN) ? 1 : 0;
            }
        }
        assertThat(right).isGreaterThan(80);
    }

    private static GravityRoot rootOf(Position position) {
        BitboardLayout layout = BitboardLayout.of(Bridge.rulesOf(position.game()));
        GravityRoot root = new GravityRoot(layout, Specialiser.nodesOf(layout));
        root.setUp(Bridge.sequenceOf(position));
        return root;
    }

    private static double plainEstimate(byte[] weights, LineFeatures lines, int columns) {
        int firstHidden = LineFeatures.COUNT * WIDTH;
        double[] hidden = new double[HIDDEN];
        for (int column = 0; column < columns; column++) {
            for (int input = 0; input < WIDTH; input++) {
                double sum = 0;
                for (int i = lines.start(column); i < lines.end(column); i++) {
                    sum += (double) weights[lines.features()[i] * WIDTH + input] / ValueNetwork.FEATURE_SCALE;
                }
                for (int unit = 0; unit < HIDDEN; unit++) {
                    hidden[unit] +=
                            Math.max(0, sum) * weights[firstHidden + input * HIDDEN + unit] / ValueNetwork.HIDDEN_SCALE;
                }
            }
        }
        double output = 0;
        for (int unit = 0; unit < HIDDEN; unit++) {
            output += Math.max(0, hidden[unit])
                    * weights[firstHidden + WIDTH * HIDDEN + unit]
                    / ValueNetwork.OUTPUT_SCALE;
        }
        return output * Estimates.UNIT;
    }
}
