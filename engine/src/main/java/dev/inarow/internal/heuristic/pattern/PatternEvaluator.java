package dev.inarow.internal.heuristic.pattern;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.heuristic.pvs.HeuristicScore;
import dev.inarow.internal.heuristic.pvs.MoveList;
import dev.inarow.internal.heuristic.simd.CellKernels;
import dev.inarow.internal.heuristic.simd.MatrixKernels;

/** Runs the {@link PatternNetwork} on one position, from its {@link PatternPlane} on. */
final class PatternEvaluator {
    private static final int CHANNELS = CellKernels.CHANNELS;

    /** What stands for 1.0 in a weight of the policy. */
    private static final int POLICY_UNIT = 256;

    private static final int CACHE_BITS = 15;

    private final PatternPosition position;
    private final PatternNetwork network;
    private final PatternPlane plane;
    private final int[] channels = new int[2 * CHANNELS];
    private final float[] inputs = new float[PatternFeatures.INPUTS];
    private final float[] units = new float[PatternFeatures.HIDDEN_UNITS];
    private final float[] policyWeights = new float[2 * CHANNELS];

    // For the live cells among some moves: each one's index in the list, and its place and then what its priority
    // gains.
    private final int[] indexes;
    private final int[] gains;

    /** Recent estimates, each below the top of its position's hash. The search's table does not keep those of leaves. */
    private final long[] cache = new long[1 << CACHE_BITS];

    /** The position that the hidden units are for. */
    private long evaluatedHash = -1;

    PatternEvaluator(PatternPosition position, PatternNetwork network, PatternPlane plane) {
        this.position = position;
        this.network = network;
        this.plane = plane;
        indexes = new int[position.padded.places];
        gains = new int[indexes.length];
    }

    int estimate() {
        long hash = position.hash();
        int slot = (int) hash & (cache.length - 1);
        if ((cache[slot] ^ hash) >>> Short.SIZE != 0 || cache[slot] == 0) {
            cache[slot] = (hash & -1L << Short.SIZE) | (char) evaluate();
        }
        return (short) cache[slot];
    }

    private int evaluate() {
        updateUnits();
        float logit = 0;
        for (int unit = 0; unit < units.length; unit++) {
            logit += units[unit] * network.value[unit];
        }
        return HeuristicScore.clamp((long) (logit * HeuristicScore.PER_LOGIT));
    }

    /** Adds the network's part to the priorities in the list. */
    void rate(MoveList list) {
        updateUnits();
        MatrixKernels.CHOICE.fastest().multiply(units, units.length, network.policy, policyWeights);
        int moversView = moversView();
        for (int channel = 0; channel < channels.length; channel++) {
            channels[channel ^ moversView] = (int) (policyWeights[channel] * POLICY_UNIT);
        }
        int count = 0;
        for (int i = 0; i < list.size(); i++) {
            indexes[count] = i;
            gains[count] = position.padded.placeOfCell[list.cell(i)];
            count += position.board.isLive(gains[count]) ? 1 : 0;
        }
        CellKernels.CHOICE.fastest().weigh(plane.sums(), gains, count, channels);
        for (int i = 0; i < count; i++) {
            list.raise(indexes[i], gains[i] / (POLICY_UNIT * PatternFeatures.PLANE_UNIT / MoveList.PER_LOGIT));
        }
    }

    private void updateUnits() {
        if (plane.isUpToDate() && evaluatedHash == position.hash()) {
            return;
        }
        evaluatedHash = position.hash();
        plane.pool(CellKernels.CHOICE.fastest(), channels);
        int moversView = moversView();
        for (int channel = 0; channel < channels.length; channel++) {
            inputs[channel] =
                    channels[channel ^ moversView] * (PatternFeatures.POOLING_FACTOR / PatternFeatures.PLANE_UNIT);
        }
        position.writeContext(inputs);
        MatrixKernels.CHOICE.fastest().multiply(inputs, inputs.length, network.hidden, units);
        for (int unit = 0; unit < units.length; unit++) {
            units[unit] = (units[unit] + Math.abs(units[unit])) / 2;
        }
    }

    /** The kernels have X's view first, and the later layers the mover's. An xor with this turns one index into the other. */
    private int moversView() {
        return (position.toMove() - Board.X) * CHANNELS;
    }
}
