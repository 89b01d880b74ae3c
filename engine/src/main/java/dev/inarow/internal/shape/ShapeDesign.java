package dev.inarow.internal.shape;

import dev.inarow.internal.board.Family;
import dev.inarow.internal.board.Option;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.net.Design;
import dev.inarow.internal.net.LearnedField;
import dev.inarow.internal.net.Network;
import dev.inarow.internal.net.Weights;
import java.util.Arrays;
import java.util.function.Function;

/** The features of the engine for Gomoku, or for Connect6: the crosses of the empty cells, and how the turn stands. */
public final class ShapeDesign implements Design {
    private static final int WIDTH = 16;
    static final int SEPARATIONS = 64;
    private static final int PAIRS = 1 << (2 * Crosses.SHAPE_BITS);

    final int stonesPerTurn;
    final Crosses crosses;

    public ShapeDesign(Rules rules) {
        stonesPerTurn = rules.stonesPerTurn();
        crosses = Crosses.of(stonesPerTurn);
    }

    public static boolean suits(Rules rules) {
        return rules.family() == Family.MNK
                && rules.geometry().lineLength() == rules.stonesPerTurn() + Shapes.BUILD_UP
                && rules.stonesPerTurn() <= (rules.has(Option.EXACT) ? 1 : 2)
                && !rules.has(Option.GRAVITY)
                && !rules.has(Option.MISERE);
    }

    @Override
    public String name() {
        return stonesPerTurn == 1 ? "gomoku" : "connect6";
    }

    @Override
    public Weights blank() {
        return Weights.zero(WIDTH, turnFeature(stonesPerTurn) + 1, stonesPerTurn * moveFeaturesPerStone());
    }

    @Override
    public Function<Rules, LearnedField> load(Weights weights) {
        // Cross 0 stands for all the cells that no bag lists.
        Arrays.fill(weights.rows(), 0, WIDTH, 0);
        Network network = new Network(weights);
        return rules ->
                stonesPerTurn == 1 ? new GomokuField(rules, this, network) : new Connect6Field(rules, this, network);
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
