package dev.inarow.internal.heuristic.nnue;

import dev.inarow.internal.heuristic.pvs.HeuristicScore;
import dev.inarow.internal.heuristic.pvs.MoveList;
import java.util.Arrays;

/**
 * An efficiently updatable neural network (NNUE), which evaluates positions with {@link NnueWeights} rounded to
 * integers. Immutable.
 *
 * <p>The first layer is nearly all of the network, and its output is just the sum of one row of weights for each
 * feature that is present. A position keeps that sum, the <em>accumulator</em>, for each side. A move changes few
 * features, so it costs a few rows added and subtracted, and only the small later layers are computed afresh.
 *
 * <p>Java 17 uses vector instructions only on long loops, so the numbers are packed into longs (SIMD within a
 * register). One addition then adds four inputs, and one multiplication serves two hidden units:
 *
 * <pre>
 *   a word of an accumulator   | input 3 | input 2 | input 1 | input 0 |   four lanes of 16 bits
 *   a word of hidden weights   |     for unit 1    |     for unit 0    |   two lanes of 32 bits
 * </pre>
 */
public final class Nnue {
    private static final int LANES = 4;
    private static final int LANE_BITS = 16;

    /** Makes every lane positive, so that none borrows from the next. */
    private static final long LANE_MIDDLES = 0x8000_8000_8000_8000L;

    /** An input of 1.0 is this number in its lane. */
    private static final int INPUT_SCALE = 512;

    private static final int PAIRS = NnueWeights.HIDDEN_UNITS / 2;

    private final int words;
    private final long[] rows;
    private final long[] hidden;
    private final long[] output;
    private final int[] policy;

    /** The width must be 16 or 32. */
    public Nnue(NnueWeights weights) {
        words = weights.width() / LANES;
        rows = new long[weights.features() * words];
        for (int i = 0; i < weights.rows().length; i++) {
            // Halves round to even, or the errors of an accumulator's many rows would all lean one way.
            rows[i / LANES] += (long) Math.rint(weights.rows()[i] * INPUT_SCALE) << (i % LANES * LANE_BITS);
        }
        int inputs = 2 * weights.width() + 1;
        hidden = new long[inputs * PAIRS];
        for (int i = 0; i < weights.hidden().length; i++) {
            int unit = i / inputs;
            hidden[i % inputs * PAIRS + unit / 2] += whole(weights.hidden()[i]) << (unit % 2 * Integer.SIZE);
        }
        output = new long[weights.output().length];
        Arrays.setAll(output, unit -> whole(weights.output()[unit]));
        policy = new int[weights.policy().length];
        Arrays.setAll(policy, feature -> Math.round(weights.policy()[feature] * MoveList.PER_LOGIT));
    }

    private static long whole(float weight) {
        return Math.round(weight * NnueWeights.SCALE);
    }

    /** Returns how many longs one side's accumulator takes. */
    public int words() {
        return words;
    }

    /** Returns what one feature of a move adds to its priority in a {@link MoveList}. */
    public int priority(int moveFeature) {
        return policy[moveFeature];
    }

    /** Adds a feature to the accumulator that begins at {@code sums[at]}. */
    public void add(int feature, long[] sums, int at) {
        for (int word = 0; word < words; word++) {
            sums[at + word] += rows[feature * words + word];
        }
    }

    /**
     * Takes features out of the accumulator at {@code sums[at]} and puts others in. Every {@code stride} ints from
     * {@code start}, {@code changes} has an old feature and then a new one, each in the 16 bits from {@code shift} on.
     */
    public void replaceAll(int[] changes, int start, int end, int stride, int shift, long[] sums, int at) {
        for (int word = 0; word < words; word += 4) {
            long first = 0;
            long second = 0;
            long third = 0;
            long fourth = 0;
            for (int change = start; change < end; change += stride) {
                int out = (char) (changes[change] >>> shift) * words + word;
                int in = (char) (changes[change + 1] >>> shift) * words + word;
                first += rows[in] - rows[out];
                second += rows[in + 1] - rows[out + 1];
                third += rows[in + 2] - rows[out + 2];
                fourth += rows[in + 3] - rows[out + 3];
            }
            sums[at + word] += first;
            sums[at + word + 1] += second;
            sums[at + word + 2] += third;
            sums[at + word + 3] += fourth;
        }
    }

    /**
     * Returns the {@link HeuristicScore} for the mover's accumulator followed by the other side's. It overwrites both.
     */
    public int estimate(long[] sums) {
        // Most inputs are clipped to 0 and can be skipped. Each of the others gets a bit in "live": the bit's lane is
        // the input's lane, and its distance from the top of that lane is the input's word.
        long live = 0;
        for (int word = 0; word < sums.length; word++) {
            sums[word] = clipped(sums[word]);
            live |= ((sums[word] + ~LANE_MIDDLES) & LANE_MIDDLES) >>> word;
        }
        long a = 0;
        long b = 0;
        long c = 0;
        long d = 0;
        long e = 0;
        long f = 0;
        long g = 0;
        long h = 0;
        for (; live != 0; live &= live - 1) {
            int bit = Long.numberOfTrailingZeros(live);
            int word = ~bit & (LANE_BITS - 1);
            long input = (char) (sums[word] >>> (bit & -LANE_BITS));
            int at = (word * LANES + bit / LANE_BITS) * PAIRS;
            a += input * hidden[at];
            b += input * hidden[at + 1];
            c += input * hidden[at + 2];
            d += input * hidden[at + 3];
            e += input * hidden[at + 4];
            f += input * hidden[at + 5];
            g += input * hidden[at + 6];
            h += input * hidden[at + 7];
        }
        long units = weigh(a, 0)
                + weigh(b, 1)
                + weigh(c, 2)
                + weigh(d, 3)
                + weigh(e, 4)
                + weigh(f, 5)
                + weigh(g, 6)
                + weigh(h, 7);
        long logit = units / (INPUT_SCALE * NnueWeights.SCALE) + output[NnueWeights.HIDDEN_UNITS];
        return HeuristicScore.clamp(logit * HeuristicScore.PER_LOGIT / NnueWeights.SCALE);
    }

    /**
     * The clipped ReLU of all four lanes at once. After an offset, a lane's top bit says whether it is past a limit.
     */
    private static long clipped(long sum) {
        long lanes = sum + LANE_MIDDLES;
        lanes &= belowTopBits(lanes);
        long ceilings = (LANE_MIDDLES >>> (LANE_BITS - 1)) * (NnueWeights.CLIP * INPUT_SCALE);
        long tooHigh = belowTopBits(lanes + LANE_MIDDLES - ceilings);
        return (lanes & ~tooHigh) | (ceilings & tooHigh);
    }

    /** Returns a mask of the low 15 bits of each lane whose top bit is set. */
    private static long belowTopBits(long lanes) {
        long tops = lanes & LANE_MIDDLES;
        return tops - (tops >>> (LANE_BITS - 1));
    }

    /** Adds the biases of two hidden units, applies the ReLU, and returns their part of the output. */
    private long weigh(long unbiased, int pair) {
        long twoUnits = unbiased + hidden[hidden.length - PAIRS + pair] * INPUT_SCALE;
        int low = (int) twoUnits;
        int high = (int) ((twoUnits - low) >> Integer.SIZE);
        return positive(low) * output[2 * pair] + positive(high) * output[2 * pair + 1];
    }

    private static int positive(int unit) {
        return unit & ~(unit >> (Integer.SIZE - 1));
    }
}
