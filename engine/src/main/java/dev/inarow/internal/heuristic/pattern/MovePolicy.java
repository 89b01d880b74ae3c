package dev.inarow.internal.heuristic.pattern;

import dev.inarow.internal.board.Board;
import java.util.function.IntConsumer;

/**
 * The quick policy of the Gomoku and Connect6 engines, which gives each move its priority without the network. It is a linear model over four
 * features: the mover's cell pattern on that place, the opponent's, and the distance from each of the last two moves.
 * Each stone of a turn has weights of its own.
 */
final class MovePolicy {
    private final PatternBoard board;
    private final PatternFeatures featureSet;
    private final int[] weights;
    private final int cellPatterns;

    private int side;
    private int firstFeature;
    private int lastPlace;
    private int placeBefore;

    MovePolicy(PatternBoard board, PatternNetwork network) {
        this.board = board;
        featureSet = network.features;
        weights = network.quickPolicy;
        cellPatterns = featureSet.cellPatterns.size();
    }

    /**
     * Sets the position that moves are rated in: who moves, how many stones its turn has left, and the last two places
     * played.
     */
    void focus(int mover, int stonesLeft, int last, int beforeLast) {
        side = mover;
        firstFeature = (stonesLeft - 1) * featureSet.moveFeaturesPerStone();
        lastPlace = last;
        placeBefore = beforeLast;
    }

    void listFeatures(int place, IntConsumer sink) {
        sink.accept(attack(place));
        sink.accept(block(place));
        sink.accept(nearLast(place));
        sink.accept(nearBefore(place));
    }

    int priority(int place) {
        return weights[attack(place)] + weights[block(place)] + weights[nearLast(place)] + weights[nearBefore(place)];
    }

    private int attack(int place) {
        return firstFeature + board.cellPattern(place, side);
    }

    private int block(int place) {
        return firstFeature + cellPatterns + board.cellPattern(place, Board.opponent(side));
    }

    private int nearLast(int place) {
        return firstFeature + 2 * cellPatterns + board.padded.distanceCode(place, lastPlace);
    }

    private int nearBefore(int place) {
        return firstFeature
                + 2 * cellPatterns
                + PatternFeatures.DISTANCE_CODES
                + board.padded.distanceCode(place, placeBefore);
    }
}
