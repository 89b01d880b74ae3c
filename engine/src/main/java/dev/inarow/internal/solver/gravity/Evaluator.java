package dev.inarow.internal.solver.gravity;

import static dev.inarow.internal.solver.gravity.ValueNetwork.FEATURE_SCALE;
import static dev.inarow.internal.solver.gravity.ValueNetwork.HIDDEN;
import static dev.inarow.internal.solver.gravity.ValueNetwork.HIDDEN_SCALE;
import static dev.inarow.internal.solver.gravity.ValueNetwork.LANES;
import static dev.inarow.internal.solver.gravity.ValueNetwork.LANE_BITS;
import static dev.inarow.internal.solver.gravity.ValueNetwork.OUTPUT_SCALE;
import static dev.inarow.internal.solver.gravity.ValueNetwork.WIDTH;
import static dev.inarow.internal.solver.gravity.ValueNetwork.WORDS;

import java.util.Arrays;

/** Runs a {@link ValueNetwork} for one thread. Its sums are written out eight at a time, so that they stay in registers. */
final class Evaluator {
    /** Added to each lane, so that a negative one borrows nothing from the next. The top bit is then set unless negative. */
    private static final long LANE_ZEROS = 0x8000_8000_8000_8000L;

    private static final int LANE_MASK = (1 << LANE_BITS) - 1;

    private final ValueNetwork network;
    private final LineFeatures lines;
    private final int columns;
    private final long[] pooled = new long[WORDS];
    private final int[] inputs = new int[WIDTH];

    Evaluator(ValueNetwork network, BitboardLayout layout) {
        this.network = network;
        lines = new LineFeatures(layout);
        columns = layout.columns();
    }

    /** Returns an estimate for the mover. */
    int evaluate(GravityNode node, int empties) {
        lines.describe(node, empties);
        Arrays.fill(pooled, 0);
        for (int column = 0; column < columns; column++) {
            for (int word = 0; word < WORDS; word += 8) {
                pool(column, word);
            }
        }
        for (int i = 0; i < WIDTH; i++) {
            inputs[i] = (int) (pooled[i / LANES] >>> (i % LANES * LANE_BITS)) & LANE_MASK;
        }
        long output = outputOfSixteen(0) + outputOfSixteen(HIDDEN / 2);
        return (int) (output * Estimates.UNIT / (FEATURE_SCALE * HIDDEN_SCALE * OUTPUT_SCALE));
    }

    private void pool(int column, int word) {
        int[] features = lines.features();
        long[] weights = network.features;
        long s0 = 0, s1 = 0, s2 = 0, s3 = 0, s4 = 0, s5 = 0, s6 = 0, s7 = 0;
        for (int i = lines.start(column), end = lines.end(column); i < end; i++) {
            int at = features[i] * WORDS + word;
            s0 += weights[at];
            s1 += weights[at + 1];
            s2 += weights[at + 2];
            s3 += weights[at + 3];
            s4 += weights[at + 4];
            s5 += weights[at + 5];
            s6 += weights[at + 6];
            s7 += weights[at + 7];
        }
        pooled[word] += relu(s0);
        pooled[word + 1] += relu(s1);
        pooled[word + 2] += relu(s2);
        pooled[word + 3] += relu(s3);
        pooled[word + 4] += relu(s4);
        pooled[word + 5] += relu(s5);
        pooled[word + 6] += relu(s6);
        pooled[word + 7] += relu(s7);
    }

    private static long relu(long lanes) {
        long shifted = lanes + LANE_ZEROS;
        long signs = shifted & LANE_ZEROS;
        return shifted & (signs - (signs >>> (LANE_BITS - 1)));
    }

    /** Returns what sixteen hidden neurons add to the output. */
    private long outputOfSixteen(int first) {
        long[] weights = network.hidden;
        long s0 = 0, s1 = 0, s2 = 0, s3 = 0, s4 = 0, s5 = 0, s6 = 0, s7 = 0;
        for (int i = 0; i < WIDTH; i++) {
            int at = (i * HIDDEN + first) / 2;
            long input = inputs[i];
            s0 += input * weights[at];
            s1 += input * weights[at + 1];
            s2 += input * weights[at + 2];
            s3 += input * weights[at + 3];
            s4 += input * weights[at + 4];
            s5 += input * weights[at + 5];
            s6 += input * weights[at + 6];
            s7 += input * weights[at + 7];
        }
        return outputOfTwo(s0, first)
                + outputOfTwo(s1, first + 2)
                + outputOfTwo(s2, first + 4)
                + outputOfTwo(s3, first + 6)
                + outputOfTwo(s4, first + 8)
                + outputOfTwo(s5, first + 10)
                + outputOfTwo(s6, first + 12)
                + outputOfTwo(s7, first + 14);
    }

    private long outputOfTwo(long sums, int first) {
        int low = (int) sums;
        int high = (int) ((sums - low) >> Integer.SIZE);
        return (long) Math.max(0, low) * network.output[first] + (long) Math.max(0, high) * network.output[first + 1];
    }
}
