package dev.inarow.internal.heuristic.ultimate;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.heuristic.pvs.HeuristicScore;
import dev.inarow.internal.heuristic.pvs.MoveList;
import dev.inarow.internal.heuristic.simd.AccumulatorKernels;
import dev.inarow.internal.heuristic.simd.PackedLanes;
import java.util.Arrays;

/** Runs the {@link UltimateNetwork} on one board, with an accumulator for each ply that is made when it is needed. */
final class UltimateEvaluator {
    private static final int WORDS = AccumulatorKernels.WORDS;
    private static final int CHANNELS = AccumulatorKernels.CHANNELS;
    private static final int LARGE = UltimateFeatures.LARGE;
    private static final int PLIES = UltimateBitboard.CELLS + 1;

    /** What stands for one logit in a dot product. */
    private static final int LOGIT = AccumulatorKernels.UNIT * UltimateFeatures.OUTPUT_UNIT;

    private static final int NO_PLY = -1;

    private final UltimateBitboard bits;
    private final UltimateNetwork network;
    private final int variant;
    private final int[] activations = new int[2 * CHANNELS];

    // By ply: the accumulator; and the board played in and the board of boards, each before the move and after it.
    private final long[] accumulators = new long[PLIES * WORDS];
    private final int[] changes = new int[4 * PLIES];

    private int accumulatedPly;
    private int activatedPly = NO_PLY;

    UltimateEvaluator(UltimateBitboard bits, UltimateNetwork network, int variant) {
        this.bits = bits;
        this.network = network;
        this.variant = variant;
    }

    /** Takes the board as it is for the start. */
    void restart() {
        AccumulatorKernels kernels = AccumulatorKernels.CHOICE.fastest();
        Arrays.fill(accumulators, 0, WORDS, PackedLanes.ZEROS);
        kernels.addRow(network.rows, UltimateNetwork.row(variant, 0), accumulators, 0, 0);
        for (int board = 0; board <= LARGE; board++) {
            replace(kernels, board, 0, featuresOf(board, bits.normalised(board)), 0, 0);
        }
        accumulatedPly = 0;
        activatedPly = NO_PLY;
    }

    /** Notes the move just played, given its board and the board of boards as they were before it. */
    void played(int board, int before, int largeBefore) {
        int earlierPly = bits.ply() - 1;
        changes[4 * earlierPly] = before;
        changes[4 * earlierPly + 1] = bits.normalised(board);
        changes[4 * earlierPly + 2] = largeBefore;
        changes[4 * earlierPly + 3] = bits.normalised(LARGE);
        accumulatedPly = Math.min(accumulatedPly, earlierPly);
        activatedPly = activatedPly > earlierPly ? NO_PLY : activatedPly;
    }

    int estimate(int targetFeature) {
        AccumulatorKernels kernels = activate(targetFeature);
        int weighed = kernels.weigh(activations, network.value, bits.target() * activations.length);
        return HeuristicScore.clamp(weighed / (LOGIT / HeuristicScore.PER_LOGIT));
    }

    /** Adds the network's part to the priorities in the list. */
    void rate(MoveList list, int targetFeature) {
        AccumulatorKernels kernels = activate(targetFeature);
        for (int i = 0; i < list.size(); i++) {
            int weighed = kernels.weigh(activations, network.policy, list.cell(i) * activations.length);
            list.raise(i, weighed / (LOGIT / MoveList.PER_LOGIT));
        }
    }

    private AccumulatorKernels activate(int targetFeature) {
        AccumulatorKernels kernels = AccumulatorKernels.CHOICE.fastest();
        if (activatedPly != bits.ply()) {
            activatedPly = bits.ply();
            for (; accumulatedPly < bits.ply(); accumulatedPly++) {
                accumulate(kernels, accumulatedPly);
            }
            int mover = bits.toMove() - Board.X;
            int row = UltimateNetwork.row(targetFeature, mover);
            kernels.activate(network.rows, row, accumulators, bits.ply() * WORDS, activations, mover * CHANNELS);
        }
        return kernels;
    }

    private void accumulate(AccumulatorKernels kernels, int earlierPly) {
        int board = UltimateBitboard.boardOf(bits.moveAt(earlierPly));
        int at = 4 * earlierPly;
        int to = (earlierPly + 1) * WORDS;
        replace(kernels, board, featuresOf(board, changes[at]), featuresOf(board, changes[at + 1]), to - WORDS, to);
        if (changes[at + 2] != changes[at + 3]) {
            replace(kernels, LARGE, featuresOf(LARGE, changes[at + 2]), featuresOf(LARGE, changes[at + 3]), to, to);
        }
    }

    private static long featuresOf(int board, int normalised) {
        return UltimateFeatures.boardFeatures(
                board, UltimateBitboard.spots(normalised, Board.X), UltimateBitboard.spots(normalised, Board.O));
    }

    /** Copies an accumulator with one board's features replaced. */
    private void replace(AccumulatorKernels kernels, int board, long before, long after, int from, int to) {
        int source = from;
        for (long changed = before ^ after; changed != 0; changed &= changed - 1, source = to) {
            int bit = Long.numberOfTrailingZeros(changed);
            int row = UltimateNetwork.row(board * UltimateFeatures.PER_BOARD + bit, (int) (before >>> bit) & 1);
            kernels.addRow(network.rows, row, accumulators, source, to);
        }
        if (source != to) {
            System.arraycopy(accumulators, source, accumulators, to, WORDS);
        }
    }
}
