package dev.inarow.internal.heuristic.pattern;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.heuristic.nnue.Nnue;

/**
 * Rates a move by four features: the mover's cross there, the other side's, and how far it is from each of the last two
 * moves. There is a set of these for each stone of a turn.
 */
final class MovePolicy {
    private final PatternBoard board;
    private final PatternFeatures featureSet;
    private final Nnue network;
    private final int cellPatterns;

    private int side;
    private int firstFeature;
    private int lastPlace;
    private int placeBefore;

    MovePolicy(PatternBoard board, PatternFeatures featureSet, Nnue network) {
        this.board = board;
        this.featureSet = featureSet;
        this.network = network;
        cellPatterns = featureSet.cellPatterns.size();
    }

    void focus(int mover, int stonesLeft, int last, int beforeLast) {
        side = mover;
        firstFeature = (stonesLeft - 1) * featureSet.moveFeaturesPerStone();
        lastPlace = last;
        placeBefore = beforeLast;
    }

    int[] features(int place) {
        return new int[] {attack(place), block(place), nearLast(place), nearBefore(place)};
    }

    int priority(int place) {
        return network.priority(attack(place))
                + network.priority(block(place))
                + network.priority(nearLast(place))
                + network.priority(nearBefore(place));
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
