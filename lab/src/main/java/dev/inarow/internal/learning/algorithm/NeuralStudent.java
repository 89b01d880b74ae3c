package dev.inarow.internal.learning.algorithm;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.learning.model.LayerPass;
import dev.inarow.internal.learning.model.ModelEvaluator;
import dev.inarow.internal.learning.model.NeuralEvaluator;
import dev.inarow.internal.learning.model.NeuralLayer;
import dev.inarow.internal.learning.model.NeuralNet;
import dev.inarow.internal.learning.model.RatedMoves;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Trains a {@link NeuralNet} by backpropagation, with a round's games as the batch. The loss is the cross-entropy of the
 * value and that of the policy. The network knows nothing of symmetry, so each position is also learned in one of its images.
 */
final class NeuralStudent implements Student {
    /** The learning rate at an alpha of 1. */
    private static final float FULL_RATE = Float.parseFloat(System.getProperty("LR", "0.003"));

    static final float POLICY_WEIGHT = Float.parseFloat(System.getProperty("PW", "0.5"));
    private static final int MAX_SYMMETRIES = 8;

    final Map<NeuralLayer, LayerOptimiser> optimisers = new LinkedHashMap<>();

    private final NeuralEvaluator evaluator;
    private final NeuralEvaluator imageEvaluator;

    /** The identity is the first. */
    private final List<int[]> symmetries;

    private final RatedMoves priors;

    /** By ply and then by cell: the move's share of the search's visits. */
    private final float[][] visitShares;

    /** By layer: the derivatives of the loss by its outputs. */
    private final float[][] errors;

    NeuralStudent(NeuralNet net) {
        net.layers().forEach(layer -> optimisers.put(layer, new LayerOptimiser(layer)));
        evaluator = net.newEvaluator();
        imageEvaluator = net.newEvaluator();
        symmetries = net.rules().symmetries().subgroup(MAX_SYMMETRIES);
        priors = new RatedMoves(net.rules());
        visitShares = new float[priors.cells.length][];
        errors = Stream.of(evaluator.passes()).map(pass -> new float[pass.outputs.length]).toArray(float[][]::new);
    }

    @Override
    public ModelEvaluator evaluator() {
        return evaluator;
    }

    @Override
    public void learnPolicy(RatedMoves visits) {
        float[] shares = new float[visits.cells.length];
        for (int choice = 0; choice < visits.count; choice++) {
            shares[visits.cells[choice]] = visits.probabilities[choice];
        }
        visitShares[evaluator.board().ply()] = shares;
    }

    @Override
    public void learnValue(float targetForX, boolean wasSearched, float alpha) {
        Board board = evaluator.board();
        float target = ModelEvaluator.sign(board.toMove()) * targetForX;
        float[] shares = wasSearched ? visitShares[board.ply()] : null;
        addGradient(evaluator, symmetries.get(0), target, shares);
        if (symmetries.size() > 1) {
            int[] image = symmetries.get(1 + Math.floorMod(board.hash(), symmetries.size() - 1));
            int[] moves = new int[board.ply()];
            Arrays.setAll(moves, ply -> image[board.moveAt(ply)]);
            imageEvaluator.setUp(MoveSequence.fromEmptyBoard(moves));
            addGradient(imageEvaluator, image, target, shares);
        }
    }

    /** @param viewer stands at the image of the position whose visits these are */
    private void addGradient(NeuralEvaluator viewer, int[] image, float target, float @Nullable [] shares) {
        float[] outputErrors = errors[errors.length - 1];
        Arrays.fill(outputErrors, 0);
        outputErrors[NeuralNet.VALUE] = viewer.evaluate(priors) - target;
        if (shares != null) {
            priors.softmax(1);
            for (int choice = 0; choice < priors.count; choice++) {
                outputErrors[NeuralNet.logitOf(priors.cells[choice])] = POLICY_WEIGHT * priors.probabilities[choice];
            }
            for (int cell = 0; cell < shares.length; cell++) {
                outputErrors[NeuralNet.logitOf(image[cell])] -= POLICY_WEIGHT * shares[cell];
            }
        }
        LayerPass[] passes = viewer.passes();
        for (int layer = passes.length - 1; layer >= 0; layer--) {
            Objects.requireNonNull(optimisers.get(passes[layer].layer)).addGradient(passes[layer], errors[layer]);
            if (layer > 0) {
                passes[layer].backward(errors[layer], errors[layer - 1]);
            }
        }
    }

    @Override
    public void endRound(float alpha) {
        optimisers.values().forEach(optimiser -> optimiser.step(alpha * FULL_RATE));
    }
}
