package dev.inarow.internal.heuristic.ultimate;

import dev.inarow.internal.board.Option;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.geometry.Geometry;
import dev.inarow.internal.heuristic.nnue.FeatureSet;
import dev.inarow.internal.heuristic.nnue.Nnue;
import dev.inarow.internal.heuristic.nnue.NnuePosition;
import dev.inarow.internal.heuristic.nnue.NnueWeights;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntConsumer;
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

    private static final int WIDTH = 32;

    // A board's features. For each side: its stones, its threats, whether it has any, and whether it has no line left.
    private static final int STONE = 0;
    private static final int THREAT = STONE + SmallBoard.SPOTS;
    private static final int ANY_THREAT = THREAT + SmallBoard.SPOTS;
    private static final int HOPELESS = ANY_THREAT + 1;
    private static final int WON = HOPELESS + 1;
    private static final int PER_SIDE = WON + 1;
    private static final int PER_BOARD = 2 * PER_SIDE;

    // Then come the board that the mover is sent to with its threat state, the side that waits, and the variant.
    static final int THREAT_STATES = 16;
    private static final int TARGET = (LARGE + 1) * PER_BOARD;
    static final int WAITING = TARGET + (LARGE + 1) * THREAT_STATES;
    private static final int VARIANT = WAITING + 1;
    private static final List<Option> OPTIONS = List.of(Option.OPEN, Option.MAJORITY, Option.TIEBREAK);

    // A move's features: one for its effects with the threat states of its own board and of the next, and one for its
    // cell.
    static final int MOVE_EFFECTS = 8;
    static final int PLACE = MOVE_EFFECTS * THREAT_STATES * (THREAT_STATES + 1);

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
    public NnueWeights blank() {
        return NnueWeights.zero(WIDTH, VARIANT + (1 << OPTIONS.size()), PLACE + SmallBoard.SPOTS * SmallBoard.SPOTS);
    }

    @Override
    public Function<Rules, NnuePosition> load(NnueWeights weights) {
        Nnue network = new Nnue(weights);
        BoardAccumulators accumulators = new BoardAccumulators(network);
        return rules -> new UltimatePosition(rules, network, accumulators);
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

    /** Lists the features of one board. A won board is given as full of the winner's stones. */
    static void boardFeatures(int board, int own, int other, IntConsumer sink) {
        int first = board * PER_BOARD;
        if (own == SmallBoard.ALL || other == SmallBoard.ALL) {
            sink.accept(first + (own == SmallBoard.ALL ? 0 : PER_SIDE) + WON);
        } else {
            sideFeatures(first, own, other, board, sink);
            sideFeatures(first + PER_SIDE, other, own, board, sink);
        }
    }

    private static void sideFeatures(int first, int own, int other, int board, IntConsumer sink) {
        int threats = SmallBoard.threats(own, own | other);
        boolean hopeless = !SmallBoard.holdsLine(SmallBoard.ALL & ~other);
        int stones = board != LARGE && (own | other) == SmallBoard.ALL ? 0 : own;
        int features = stones << STONE
                | threats << THREAT
                | (threats != 0 ? 1 << ANY_THREAT : 0)
                | (hopeless ? 1 << HOPELESS : 0);
        for (; features != 0; features &= features - 1) {
            sink.accept(first + Integer.numberOfTrailingZeros(features));
        }
    }

    @Override
    public int[] factors(int feature) {
        boolean isTarget = feature >= TARGET && feature < WAITING;
        return isTarget
                ? new int[] {(feature - TARGET) % THREAT_STATES, THREAT_STATES + (feature - TARGET) / THREAT_STATES}
                : new int[0];
    }

    @Override
    public int[] moveFactors(int moveFeature) {
        int here = MOVE_EFFECTS * THREAT_STATES;
        return moveFeature < PLACE ? new int[] {moveFeature % here, here + moveFeature / here} : new int[0];
    }
}
