package dev.inarow.internal.heuristic.ultimate;

import dev.inarow.internal.board.Option;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.geometry.Geometry;
import dev.inarow.internal.heuristic.nnue.FeatureSet;
import dev.inarow.internal.heuristic.nnue.Layer;
import dev.inarow.internal.heuristic.nnue.NnueWeights;
import dev.inarow.internal.heuristic.pvs.MoveList;
import dev.inarow.internal.heuristic.pvs.SearchPosition;
import dev.inarow.internal.heuristic.simd.AccumulatorKernels;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The features of the engine for Ultimate. Each small board has some, and so has the board of boards, which counts as a
 * tenth. One network serves all variants, and has a feature for which it is playing.
 *
 * <p>A board's <em>threat state</em> is four bits: whether the mover could take it with one stone, whether taking it
 * would win the game, and the same two for the other side.
 */
public final class UltimateFeatures implements FeatureSet {
    /** The number of the board of boards. */
    static final int LARGE = SmallBoard.SPOTS;

    // A board's features. For each side: its stones, its threats, whether it has any, and whether it has no line left.
    private static final int STONE = 0;
    private static final int THREAT = STONE + SmallBoard.SPOTS;
    private static final int ANY_THREAT = THREAT + SmallBoard.SPOTS;
    private static final int HOPELESS = ANY_THREAT + 1;
    private static final int WON = HOPELESS + 1;
    private static final int PER_SIDE = WON + 1;
    static final int PER_BOARD = 2 * PER_SIDE;

    // Then come the board that the mover is sent to with its threat state, the side that waits, and the variant.
    static final int THREAT_STATES = 16;
    static final int TARGET = (LARGE + 1) * PER_BOARD;
    static final int WAITING = TARGET + (LARGE + 1) * THREAT_STATES;
    static final int VARIANT = WAITING + 1;
    private static final List<Option> OPTIONS = List.of(Option.OPEN, Option.MAJORITY, Option.TIEBREAK);

    // A move's features: one for its effects with the threat states of its own board and of the next, and one for its
    // cell.
    static final int MOVE_EFFECTS = 8;
    static final int PLACE = MOVE_EFFECTS * THREAT_STATES * (THREAT_STATES + 1);

    /** What stands for 1.0 in a weight of the value or the policy. */
    static final int OUTPUT_UNIT = 512;

    private static final int CHANNELS = AccumulatorKernels.CHANNELS;

    public static final Layer ROWS =
            new Layer("rows", VARIANT + (1 << OPTIONS.size()), CHANNELS, AccumulatorKernels.UNIT, 2, 0.06f);

    /** A row for each board that the mover may be sent to, and one for a free choice. */
    public static final Layer VALUE = new Layer("value", LARGE + 1, 2 * CHANNELS, OUTPUT_UNIT, 8, 0.05f);

    public static final Layer POLICY = new Layer("policy", UltimateBitboard.CELLS, 2 * CHANNELS, OUTPUT_UNIT, 8, 0);
    public static final Layer QUICK_POLICY =
            new Layer("quick policy", PLACE + UltimateBitboard.CELLS, 1, MoveList.PER_LOGIT, 16, 0);

    public static boolean suits(Rules rules) {
        Geometry small = rules.geometry();
        return rules.hasSmallBoards()
                && rules.usesOnly(OPTIONS.toArray(Option[]::new))
                && small.lineLength() == 3
                && small.grid().extents().equals(List.of(3, 3));
    }

    @Override
    public String name() {
        return "ultimate";
    }

    @Override
    public List<Layer> layers() {
        return List.of(ROWS, VALUE, POLICY, QUICK_POLICY);
    }

    @Override
    public Function<Rules, SearchPosition> load(NnueWeights weights) {
        UltimateNetwork network = new UltimateNetwork(weights);
        return rules -> new UltimatePosition(rules, network);
    }

    static int variantFeature(Rules rules) {
        return VARIANT
                + IntStream.range(0, OPTIONS.size())
                        .map(i -> rules.has(OPTIONS.get(i)) ? 1 << i : 0)
                        .sum();
    }

    static int targetFeature(int target, int threatState) {
        return TARGET + target * THREAT_STATES + threatState;
    }

    /** Returns the same fact about a board, as the other side sees it. */
    static int mirrored(int boardFeature) {
        return boardFeature + (boardFeature % PER_BOARD < PER_SIDE ? PER_SIDE : -PER_SIDE);
    }

    /**
     * Returns the features of one board, a bit for each from the board's first on. A won board is given as full of the
     * winner's stones.
     */
    static long boardFeatures(int board, int own, int other) {
        if (board != LARGE && (own == SmallBoard.ALL || other == SmallBoard.ALL)) {
            return 1L << (own == SmallBoard.ALL ? WON : PER_SIDE + WON);
        }
        return sideFeatures(own, other, board) | (long) sideFeatures(other, own, board) << PER_SIDE;
    }

    private static int sideFeatures(int own, int other, int board) {
        int threats = SmallBoard.threats(own, own | other);
        boolean hopeless = !SmallBoard.holdsLine(SmallBoard.ALL & ~other);
        int stones = board != LARGE && (own | other) == SmallBoard.ALL ? 0 : own;
        return stones << STONE
                | threats << THREAT
                | Integer.signum(threats) << ANY_THREAT
                | (hopeless ? 1 << HOPELESS : 0);
    }
}
