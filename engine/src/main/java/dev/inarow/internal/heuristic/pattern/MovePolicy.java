package dev.inarow.internal.heuristic.pattern;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.heuristic.nnue.Nnue;

/**
 * Rates a move by four features: the mover's cross there, the other side's, and how far it is from each of the last two
 * moves. There is a set of these for each stone of a turn.
 */
final class MovePolicy {
    private final PatternBoard board;
    private final PatternFeatures design;
    private final Nnue network;
    private final int crosses;

    private int side;
    private int firstFeature;
    private int lastPlace;
    private int placeBefore;

    MovePolicy(PatternBoard board, PatternFeatures design, Nnue network) {
        this.board = board;
        this.design = design;
        this.network = network;
        crosses = design.crosses.size();
    }

    void focus(int mover, int stonesLeft, int last, int beforeLast) {
        side = mover;
        firstFeature = (stonesLeft - 1) * design.moveFeaturesPerStone();
        lastPlace = last;
        placeBefore = beforeLast;
    }

    int[] features(int place) {
        return new int[] {attack(place), block(place), nearLast(place), nearBefore(place)};
    }

    int promise(int place) {
        return network.promise(attack(place))
                + network.promise(block(place))
                + network.promise(nearLast(place))
                + network.promise(nearBefore(place));
    }

    private int attack(int place) {
        return firstFeature + board.cross(place, side);
    }

    private int block(int place) {
        return firstFeature + crosses + board.cross(place, Board.opponent(side));
    }

    private int nearLast(int place) {
        return firstFeature + 2 * crosses + board.plane.separation(place, lastPlace);
    }

    private int nearBefore(int place) {
        return firstFeature + 2 * crosses + PatternFeatures.SEPARATIONS + board.plane.separation(place, placeBefore);
    }
}
