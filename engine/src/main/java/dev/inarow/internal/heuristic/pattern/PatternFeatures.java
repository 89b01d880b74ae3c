package dev.inarow.internal.heuristic.pattern;

import dev.inarow.internal.board.Option;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.heuristic.nnue.FeatureSet;
import dev.inarow.internal.heuristic.nnue.Nnue;
import dev.inarow.internal.heuristic.nnue.NnuePosition;
import dev.inarow.internal.heuristic.nnue.NnueWeights;
import java.util.Arrays;
import java.util.function.Function;

/** The features of the engine for Gomoku, or for Connect6: the crosses of the empty cells, and how the turn stands. */
public final class PatternFeatures implements FeatureSet {
    private static final int WIDTH = 16;
    static final int SEPARATIONS = 64;
    private static final int PAIRS = 1 << (2 * CellPatterns.SHAPE_BITS);

    final int stonesPerTurn;
    final CellPatterns crosses;

    public PatternFeatures(Rules rules) {
        stonesPerTurn = rules.stonesPerTurn();
        crosses = CellPatterns.of(stonesPerTurn);
    }

    public static boolean suits(Rules rules) {
        return !rules.isCube()
                && !rules.hasSmallBoards()
                && rules.geometry().lineLength() == rules.stonesPerTurn() + LinePatterns.BUILD_UP
                && rules.stonesPerTurn() <= (rules.has(Option.EXACT) ? 1 : 2)
                && rules.usesOnly(Option.EXACT);
    }

    @Override
    public String name() {
        return stonesPerTurn == 1 ? "gomoku" : "connect6";
    }

    @Override
    public NnueWeights blank() {
        return NnueWeights.zero(WIDTH, turnFeature(stonesPerTurn) + 1, stonesPerTurn * moveFeaturesPerStone());
    }

    @Override
    public Function<Rules, NnuePosition> load(NnueWeights weights) {
        // Cross 0 stands for all the cells that no bag lists.
        Arrays.fill(weights.rows(), 0, WIDTH, 0);
        Nnue network = new Nnue(weights);
        return rules -> stonesPerTurn == 1
                ? new GomokuPosition(rules, this, network)
                : new Connect6Position(rules, this, network);
    }

    /** The side that waits has no stones left. */
    int turnFeature(int stonesLeft) {
        return crosses.size() + stonesLeft;
    }

    /** See {@link MovePolicy}. */
    int moveFeaturesPerStone() {
        return 2 * (crosses.size() + SEPARATIONS);
    }

    @Override
    public int[] traits(int feature) {
        return feature < crosses.size() ? crosses.pairs(feature) : new int[0];
    }

    @Override
    public int[] moveTraits(int moveFeature) {
        int within = moveFeature % moveFeaturesPerStone();
        int group = moveFeature / moveFeaturesPerStone() * 2 + within / crosses.size();
        return within < 2 * crosses.size()
                ? Arrays.stream(crosses.pairs(within % crosses.size()))
                        .map(pair -> group * PAIRS + pair)
                        .toArray()
                : new int[0];
    }
}
