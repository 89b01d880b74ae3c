package dev.inarow.internal.heuristic.simd;

/**
 * Four numbers of 16 bits in a long, so that one addition serves all four (SIMD within a register). A negative
 * <em>lane</em> borrows from the next, which does no harm to sums: once {@link #ZEROS} is among the terms, every lane is
 * positive and stands alone.
 *
 * <p>The networks see each position twice, once as X and once as O. A <em>channel</em> is a pair of lanes, with X's view
 * in the lower.
 */
public final class PackedLanes {
    public static final int CHANNELS_PER_WORD = 2;

    /** What stands for 0 in a lane. So a sum must stay within this much of 0. */
    static final short ZERO = 0x4000;

    static final long ONES = 0x0001_0001_0001_0001L;
    public static final long ZEROS = ZERO * ONES;

    static final long VIEWS_OF_X = 0x0000_FFFF_0000_FFFFL;

    private static final long TOP_BITS = ONES << (Short.SIZE - 1);

    private PackedLanes() {}

    /** Packs two rows of a matrix, one for each view, into the words from {@code words[start]} on. */
    public static void pack(int[] matrix, int rowOfX, int rowOfO, int channels, long[] words, int start) {
        for (int channel = 0; channel < channels; channel++) {
            long views =
                    matrix[rowOfX * channels + channel] + ((long) matrix[rowOfO * channels + channel] << Short.SIZE);
            words[start + channel / CHANNELS_PER_WORD] += views << (channel % CHANNELS_PER_WORD * Integer.SIZE);
        }
    }

    /** Takes {@link #ZEROS} off a word, and makes each negative lane 0. */
    static long relu(long word) {
        // After an offset, a lane's top bit says whether it is past a limit.
        long lanes = word + ZEROS;
        return lanes & belowTopBits(lanes);
    }

    /** The {@link #relu} with a ceiling. */
    static long clip(long word, int ceiling) {
        long lanes = relu(word);
        long ceilings = ceiling * ONES;
        long tooHigh = belowTopBits(lanes + TOP_BITS - ceilings);
        return (lanes & ~tooHigh) | (ceilings & tooHigh);
    }

    /** Returns a mask of the low 15 bits of each lane whose top bit is set. */
    private static long belowTopBits(long lanes) {
        long tops = lanes & TOP_BITS;
        return tops - (tops >>> (Short.SIZE - 1));
    }

    /** Returns a lane of a word that has none negative, counted from the lowest. */
    static int lane(long word, int lane) {
        return (char) (word >>> (lane * Short.SIZE));
    }
}
