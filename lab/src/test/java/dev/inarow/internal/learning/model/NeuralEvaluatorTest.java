package dev.inarow.internal.learning.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.notation.SpecReader;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class NeuralEvaluatorTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"connect4", "mnk:7,6,5,stones=2", "mnk:9,8,8", "cube:3,3", "ultimate", "ultimate:2,2,2,open"})
    void afterMovesAndUndosItAgreesWithTheNetworkWorkedOutPlainly(String spec) {
        Rules rules = SpecReader.read(spec);
        NeuralNet net = NeuralNet.untrained(rules);
        Random random = new Random(1);
        net.layers().forEach(layer -> layer.randomise(0.1, random));
        NeuralEvaluator evaluator = net.newEvaluator();
        Board board = evaluator.board();
        RatedMoves moves = new RatedMoves(rules);
        for (int step = 0; step < 150; step++) {
            double[] outputs = plainOutputs(net, board);
            assertThat((double) evaluator.evaluate(moves)).isCloseTo(Math.tanh(outputs[NeuralNet.VALUE]), within(1e-4));
            for (int choice = 0; choice < moves.count; choice++) {
                assertThat((double) moves.ratings[choice])
                        .isCloseTo(outputs[NeuralNet.logitOf(moves.cells[choice])], within(1e-4));
            }
            if (board.ply() > 0 && random.nextInt(5) == 0) {
                evaluator.undo();
            } else {
                evaluator.play(moves.cells[random.nextInt(moves.count)]);
            }
            if (board.status() != Board.PENDING) {
                evaluator.setUp(MoveSequence.EMPTY_BOARD);
            }
        }
    }

    private static double[] plainOutputs(NeuralNet net, Board board) {
        int side = board.toMove() - Board.X;
        double[] channels = times(plainFeatures(net.features, board), net.embedding);
        return times(relu(times(relu(channels), net.hidden.get(side))), net.output.get(side));
    }

    private static double[] plainFeatures(NeuralFeatures features, Board board) {
        double[] active = new double[features.count()];
        active[board.toMove() - Board.X + (board.stonesLeft() > 1 ? 2 : 0)] = 1;
        int[][] stones = new int[features.lines][NeuralFeatures.CONTENTS];
        for (int input = 0; input < features.inputs.count(); input++) {
            int content = features.inputs.content(board, input);
            active[features.firstOfInput(input) + content] = content == 0 ? 0 : 1;
            int[] members = features.memberships[input];
            for (int at = 0; at < members.length; at += 2) {
                stones[members[at]][features.inputs.stoneIn(content)] |= 1 << members[at + 1];
            }
        }
        for (int line = 0; line < features.lines; line++) {
            int x = stones[line][Board.X];
            int o = stones[line][Board.O];
            if (stones[line][Board.X | Board.O] != 0 || (x != 0 && o != 0)) {
                active[features.firstOfLine(line)] = 1;
            } else if (x + o != 0) {
                active[features.firstOfLine(line) + (o == 0 ? x : (1 << features.lineLength) + o)] = 1;
            }
        }
        return active;
    }

    private static double[] times(double[] inputs, NeuralLayer layer) {
        double[] outputs = new double[layer.width];
        for (int row = 0; row < inputs.length; row++) {
            for (int column = 0; inputs[row] != 0 && column < layer.width; column++) {
                outputs[column] += inputs[row] * layer.weights[row * layer.width + column];
            }
        }
        return outputs;
    }

    private static double[] relu(double[] inputs) {
        return Arrays.stream(inputs).map(input -> Math.max(0, input)).toArray();
    }
}
