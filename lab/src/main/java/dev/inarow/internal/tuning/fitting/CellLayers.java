package dev.inarow.internal.tuning.fitting;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.heuristic.nnue.NnueWeights;
import dev.inarow.internal.heuristic.pattern.PatternFeatures;
import dev.inarow.internal.heuristic.pattern.PatternNetwork;
import dev.inarow.internal.heuristic.pattern.PatternPosition;
import dev.inarow.internal.heuristic.simd.CellKernels;
import java.util.Arrays;
import java.util.stream.Stream;

/** The first layers of a {@link PatternNetwork} in real numbers: from the live cells' features to their activations. */
final class CellLayers {
    private static final int CHANNELS = CellKernels.CHANNELS;
    private static final int DIRECTIONS = CellKernels.DIRECTIONS;

    /** A cell has a row this wide in each array: the channels of the mover's view, and then those of the other's. */
    static final int WIDTH = 2 * CHANNELS;

    private static final float MAX_MESSAGE = (float) CellKernels.MAX_MESSAGE / PatternFeatures.MESSAGE_UNIT;
    private static final float MESSAGE_WEIGHT = (float) PatternFeatures.MESSAGE_UNIT / PatternFeatures.PLANE_UNIT;

    private static final int NOT_LIVE = -1;

    float[] activations = new float[0];

    /** The derivatives of the loss by the activations. {@link #forward} clears them. */
    float[] errors = new float[0];

    int liveCount;

    private final PatternFeatures features;
    private final NnueWeights weights;
    private final NnueWeights gradient;

    private final RowLinks featuresToCells = new RowLinks(CHANNELS);
    private final RowLinks featuresToMessages = new RowLinks(CHANNELS);
    private final RowLinks cellsToMessages = new RowLinks(WIDTH);
    private final RowLinks messagesToCells = new RowLinks(WIDTH);

    private int[] live = new int[0];
    private int[] rowOfPlace = new int[0];
    private float[] shared = new float[0];

    // A row for each cell, one direction after another.
    private float[] messages = new float[0];
    private float[] messageErrors = new float[0];

    CellLayers(PatternFeatures features, NnueWeights weights, NnueWeights gradient) {
        this.features = features;
        this.weights = weights;
        this.gradient = gradient;
    }

    /** Returns where a place's row starts, or a negative number if it is not live. */
    int rowOf(int place) {
        return rowOfPlace[place];
    }

    void forward(PatternPosition position) {
        listLive(position);
        linkFeatures(position);
        linkNeighbours(position.padded.steps);
        int size = liveCount * WIDTH;
        Stream.of(shared, activations, errors).forEach(rows -> Arrays.fill(rows, 0, size, 0));
        Arrays.fill(messages, 0, DIRECTIONS * size, 0);
        featuresToCells.forward(weights.of(features.shared), shared);
        cellsToMessages.forward(shared, messages);
        featuresToMessages.forward(weights.of(features.direction), messages);
        ClippedRelu.apply(messages, DIRECTIONS * size, MAX_MESSAGE);
        messagesToCells.forward(messages, activations);
        for (int i = 0; i < size; i++) {
            activations[i] *= MESSAGE_WEIGHT;
        }
        featuresToCells.forward(weights.of(features.self), activations);
        ClippedRelu.apply(activations, size, ClippedRelu.NO_CEILING);
    }

    void backward() {
        int size = liveCount * WIDTH;
        ClippedRelu.backward(activations, size, ClippedRelu.NO_CEILING, 1, errors);
        featuresToCells.backward(errors, gradient.of(features.self));
        Arrays.fill(messageErrors, 0, DIRECTIONS * size, 0);
        messagesToCells.backward(errors, messageErrors);
        ClippedRelu.backward(messages, DIRECTIONS * size, MAX_MESSAGE, MESSAGE_WEIGHT, messageErrors);
        featuresToMessages.backward(messageErrors, gradient.of(features.direction));
        Arrays.fill(errors, 0, size, 0);
        cellsToMessages.backward(messageErrors, errors);
        featuresToCells.backward(errors, gradient.of(features.shared));
    }

    private void listLive(PatternPosition position) {
        if (rowOfPlace.length < position.padded.places) {
            allocate(position.padded.places);
        }
        Arrays.fill(rowOfPlace, NOT_LIVE);
        liveCount = 0;
        for (int place : position.padded.placeOfCell) {
            if (position.board.isLive(place)) {
                rowOfPlace[place] = liveCount * WIDTH;
                live[liveCount++] = place;
            }
        }
    }

    private void allocate(int places) {
        live = new int[places];
        rowOfPlace = new int[places];
        shared = new float[places * WIDTH];
        activations = new float[shared.length];
        errors = new float[shared.length];
        messages = new float[DIRECTIONS * shared.length];
        messageErrors = new float[messages.length];
    }

    /** The cells are always the inner loop, so that no addition has to wait for the one before it. */
    private void linkFeatures(PatternPosition position) {
        Stream.of(featuresToCells, featuresToMessages, cellsToMessages).forEach(RowLinks::clear);
        int mover = position.toMove();
        int other = Board.opponent(mover);
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            for (int index = 0; index < liveCount; index++) {
                int row = index * WIDTH;
                int movers = position.board.linePattern(live[index], mover, direction);
                int others = position.board.linePattern(live[index], other, direction);
                int seenByMover = PatternFeatures.lineFeature(direction, movers, others);
                int seenByOther = PatternFeatures.lineFeature(direction, others, movers);
                linkViews(featuresToCells, seenByMover, seenByOther, row);
                linkViews(featuresToMessages, seenByMover, seenByOther, messageRow(row, direction));
                cellsToMessages.add(row, messageRow(row, direction));
            }
        }
        for (int side = Board.X; side <= Board.O; side++) {
            boolean isRestricted = position.isRestricted(side);
            for (int index = 0; index < liveCount; index++) {
                int pattern = position.board.cellPattern(live[index], side);
                linkViews(
                        featuresToCells,
                        features.cellFeature(pattern, side == mover, isRestricted),
                        features.cellFeature(pattern, side == other, isRestricted),
                        index * WIDTH);
            }
        }
    }

    private static void linkViews(RowLinks links, int seenByMover, int seenByOther, int row) {
        links.add(seenByMover * CHANNELS, row);
        links.add(seenByOther * CHANNELS, row + CHANNELS);
    }

    private int messageRow(int row, int direction) {
        return direction * liveCount * WIDTH + row;
    }

    private void linkNeighbours(int[] steps) {
        messagesToCells.clear();
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            for (int distance = -CellKernels.REACH; distance <= CellKernels.REACH; distance++) {
                if (distance != 0) {
                    messagesToCells.addNeighbours(
                            live, liveCount, distance * steps[direction], rowOfPlace, messageRow(0, direction));
                }
            }
        }
    }
}
