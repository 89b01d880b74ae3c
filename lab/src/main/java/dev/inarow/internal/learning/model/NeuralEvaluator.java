package dev.inarow.internal.learning.model;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Start;
import dev.inarow.internal.heuristic.simd.MatrixKernels;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Evaluates by a {@link NeuralNet}. A move updates the patterns of its lines. Their rows are added up anew for each
 * position, since a tree search jumps about, and the weights change while it learns.
 */
public final class NeuralEvaluator implements ModelEvaluator {
    private final NeuralFeatures features;
    private final Board board;
    private final StopCheck stopCheck = new StopCheck();

    /** What each input holds. */
    private final int[] contents;

    /** By line: X's stones as bits, with O's above them. */
    private final int[] stones;

    private final NetworkPass network;

    NeuralEvaluator(NeuralNet net) {
        features = net.features;
        board = net.rules().newBoard();
        contents = new int[features.inputs.count()];
        stones = new int[features.lines];
        network = new NetworkPass(net);
        restart(Start.EMPTY_BOARD);
    }

    @Override
    public Board board() {
        return board;
    }

    @Override
    public StopCheck stopCheck() {
        return stopCheck;
    }

    @Override
    public void restart(Start start) {
        board.setUp(MoveSequence.from(start));
        refresh(IntStream.range(0, contents.length).toArray());
    }

    @Override
    public void play(int cell) {
        board.play(cell);
        refresh(features.inputs.touchedBy(cell));
    }

    @Override
    public void undo() {
        int cell = board.moveAt(board.ply() - 1);
        board.undo();
        refresh(features.inputs.touchedBy(cell));
    }

    private void refresh(int[] inputs) {
        for (int input : inputs) {
            int content = features.inputs.content(board, input);
            int sides = features.inputs.stoneIn(content) ^ features.inputs.stoneIn(contents[input]);
            contents[input] = content;
            int change = (sides & Board.X) | ((sides / Board.O) << features.lineLength);
            int[] members = features.memberships[input];
            for (int at = 0; change != 0 && at < members.length; at += 2) {
                stones[members[at]] ^= change << members[at + 1];
            }
        }
    }

    @Override
    public float evaluate(RatedMoves moves) {
        stopCheck.beforeWork(stones.length * MatrixKernels.BLOCK);
        listFeatures(network.embedding());
        moves.list(board);
        return network.evaluate(board.toMove(), moves);
    }

    /** Returns the position's features, as rows of the first layer. */
    public int[] features() {
        LayerPass embedding = network.embedding();
        listFeatures(embedding);
        return Arrays.copyOf(embedding.rows, embedding.count);
    }

    /** The count goes up by the sign bit of a negated number, so only if that is not 0, and with no branch to mispredict. */
    private void listFeatures(LayerPass pass) {
        int width = pass.layer.width;
        int count = 0;
        pass.rows[count++] = (board.toMove() - Board.X + (board.stonesLeft() > 1 ? 2 : 0)) * width;
        for (int input = 0; input < contents.length; input++) {
            pass.rows[count] = (features.firstOfInput(input) + contents[input]) * width;
            count += -contents[input] >>> 31;
        }
        for (int line = 0; line < stones.length; line++) {
            pass.rows[count] = (features.firstOfLine(line) + features.patterns[stones[line]]) * width;
            count += -stones[line] >>> 31;
        }
        pass.count = count;
    }
}
