package dev.inarow.internal.heuristic.pattern;

import dev.inarow.internal.board.Rules;
import dev.inarow.internal.heuristic.nnue.FeatureSet;
import dev.inarow.internal.heuristic.nnue.Nnue;
import dev.inarow.internal.heuristic.nnue.NnuePosition;
import dev.inarow.internal.heuristic.nnue.NnueWeights;
import java.util.Arrays;
import java.util.function.Function;

/**
 * The features that the engines for Gomoku and Connect6 share. Those of a position are the {@link CellPatterns cell
 * pattern} of each empty cell, and how many stones the turn has left. Those of a move are the {@link MovePolicy}'s.
 */
public abstract class PatternFeatures implements FeatureSet {
    /** The length of one side's accumulator. */
    private static final int WIDTH = 16;

    static final int DISTANCE_CODES = 64;
    private static final int PAIRS = 1 << (2 * CellPatterns.PATTERN_BITS);

    final int stonesPerTurn;
    final CellPatterns cellPatterns;

    protected PatternFeatures(int stonesPerTurn) {
        this.stonesPerTurn = stonesPerTurn;
        cellPatterns = CellPatterns.of(stonesPerTurn);
    }

    /** Tells whether the lines are the rows, columns and diagonals of one flat board, which is all that patterns see. */
    protected static boolean isFlat(Rules rules) {
        return !rules.isCube() && !rules.hasSmallBoards();
    }

    protected abstract NnuePosition newPosition(Rules rules, Nnue network);

    @Override
    public NnueWeights blank() {
        return NnueWeights.zero(WIDTH, turnFeature(stonesPerTurn) + 1, stonesPerTurn * moveFeaturesPerStone());
    }

    @Override
    public Function<Rules, NnuePosition> load(NnueWeights weights) {
        // Cell pattern 0 is no feature. With a row of zeros, an update can treat it like the others.
        Arrays.fill(weights.rows(), 0, WIDTH, 0);
        Nnue network = new Nnue(weights);
        return rules -> newPosition(rules, network);
    }

    /** Returns the feature for the stones left in a side's turn. The side that waits has none. */
    int turnFeature(int stonesLeft) {
        return cellPatterns.size() + stonesLeft;
    }

    /** See {@link MovePolicy}. */
    int moveFeaturesPerStone() {
        return 2 * (cellPatterns.size() + DISTANCE_CODES);
    }

    @Override
    public int[] factors(int feature) {
        return feature < cellPatterns.size() ? cellPatterns.pairs(feature) : new int[0];
    }

    @Override
    public int[] moveFactors(int moveFeature) {
        int within = moveFeature % moveFeaturesPerStone();
        int group = moveFeature / moveFeaturesPerStone() * 2 + within / cellPatterns.size();
        return within < 2 * cellPatterns.size()
                ? Arrays.stream(cellPatterns.pairs(within % cellPatterns.size()))
                        .map(pair -> group * PAIRS + pair)
                        .toArray()
                : new int[0];
    }
}
