package dev.inarow.internal.heuristic.ultimate;

import dev.inarow.internal.heuristic.nnue.NnueWeights;
import dev.inarow.internal.heuristic.simd.AccumulatorKernels;
import dev.inarow.internal.heuristic.simd.PackedLanes;

/**
 * The network of the Ultimate engine, with its weights packed for {@link AccumulatorKernels}. Immutable.
 *
 * <pre>
 *   the mover's features -- sum of rows --+                         +-- the target's row -- log-odds of winning
 *                                         +-- clipped ReLU, squared +
 *   the other's features -- sum of rows --+                         +-- a cell's row ------ what its priority gains
 * </pre>
 *
 * <p>The two sums together are the <em>accumulator</em>. A move changes few features, so it costs a few rows added or
 * taken away.
 */
final class UltimateNetwork {
    private static final int WORDS = AccumulatorKernels.WORDS;

    /** Two rows for each feature, of which the second undoes the first. A target has one for each side to move. */
    final long[] rows = new long[2 * UltimateFeatures.ROWS.rows() * WORDS];

    final int[] value;
    final int[] policy;
    final int[] quickPolicy;

    UltimateNetwork(NnueWeights weights) {
        value = weights.rounded(UltimateFeatures.VALUE);
        policy = weights.rounded(UltimateFeatures.POLICY);
        quickPolicy = weights.rounded(UltimateFeatures.QUICK_POLICY);
        int[] layer = weights.rounded(UltimateFeatures.ROWS);
        for (int feature = 0; feature < UltimateFeatures.TARGET; feature++) {
            int added = row(feature, 0);
            pack(layer, feature, UltimateFeatures.mirrored(feature), added);
            for (int word = 0; word < WORDS; word++) {
                rows[row(feature, 1) + word] = -rows[added + word];
            }
        }
        for (int feature = UltimateFeatures.TARGET; feature < UltimateFeatures.WAITING; feature++) {
            pack(layer, feature, UltimateFeatures.WAITING, row(feature, 0));
            pack(layer, UltimateFeatures.WAITING, feature, row(feature, 1));
        }
        for (int feature = UltimateFeatures.VARIANT; feature < UltimateFeatures.ROWS.rows(); feature++) {
            pack(layer, feature, feature, row(feature, 0));
        }
    }

    private void pack(int[] layer, int seenByX, int seenByO, int row) {
        PackedLanes.pack(layer, seenByX, seenByO, AccumulatorKernels.CHANNELS, rows, row);
    }

    /** Returns where the first or the second row starts, of a feature as X sees it. */
    static int row(int feature, int second) {
        return (2 * feature + second) * WORDS;
    }
}
