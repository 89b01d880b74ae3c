package dev.inarow.internal.learning.algorithm;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.learning.model.ModelEvaluator;
import dev.inarow.internal.learning.model.NeuralEvaluator;
import dev.inarow.internal.learning.model.NeuralNet;
import dev.inarow.internal.learning.model.RatedMoves;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * Trains a {@link NeuralNet} on a round's positions once the round has ended. They are shuffled, since those of one game are
 * too alike to make a batch. The network knows nothing of symmetry, so each position is also learned in one of its images.
 */
final class NeuralStudent implements Student {
    /** The learning rate at an alpha of 1. */
    private static final float FULL_RATE = 0.003f;

    private static final int BATCH = 512;
    private static final int MAX_SYMMETRIES = 8;

    private final NeuralEvaluator evaluator;
    private final NeuralEvaluator imageEvaluator;
    private final NeuralFitter fitter;

    /** The identity is the first. */
    private final List<int[]> symmetries;

    /** By ply: the moves that were searched, and their shares of the visits. */
    private final int[][] searchedCells;

    private final float[][] visitShares;
    private final List<Example> examples = new ArrayList<>();

    NeuralStudent(NeuralNet net) {
        evaluator = net.newEvaluator();
        imageEvaluator = net.newEvaluator();
        fitter = new NeuralFitter(net);
        symmetries = net.rules().symmetries().subgroup(MAX_SYMMETRIES);
        searchedCells = new int[net.rules().grid().size()][];
        visitShares = new float[searchedCells.length][];
    }

    @Override
    public ModelEvaluator evaluator() {
        return evaluator;
    }

    @Override
    public void learnPolicy(RatedMoves visits) {
        int ply = evaluator.board().ply();
        searchedCells[ply] = Arrays.copyOf(visits.cells, visits.count);
        visitShares[ply] = Arrays.copyOf(visits.probabilities, visits.count);
    }

    @Override
    public void learnValue(float targetForX, boolean wasSearched, float alpha) {
        Board board = evaluator.board();
        float target = ModelEvaluator.sign(board.toMove()) * targetForX;
        int[] cells = wasSearched ? searchedCells[board.ply()] : new int[0];
        float[] shares = wasSearched ? visitShares[board.ply()] : new float[0];
        examples.add(new Example(evaluator.features(), board.toMove(), target, cells, shares));
        if (symmetries.size() > 1) {
            int[] image = symmetries.get(1 + Math.floorMod(board.hash(), symmetries.size() - 1));
            imageEvaluator.setUp(
                    MoveSequence.fromEmptyBoard(imageOf(board.sequence().toArray(), image)));
            examples.add(new Example(imageEvaluator.features(), board.toMove(), target, imageOf(cells, image), shares));
        }
    }

    private static int[] imageOf(int[] cells, int[] symmetry) {
        int[] image = new int[cells.length];
        Arrays.setAll(image, index -> symmetry[cells[index]]);
        return image;
    }

    @Override
    public void endRound(float alpha) {
        Collections.shuffle(examples, new Random(examples.size()));
        for (int first = 0; first < examples.size(); first += BATCH) {
            fitter.learn(examples.subList(first, Math.min(examples.size(), first + BATCH)), alpha * FULL_RATE);
        }
        examples.clear();
    }
}
