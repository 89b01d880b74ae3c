package dev.inarow.internal.mining.learner;

import java.util.stream.IntStream;

/** Arithmetic on the weights of classes or of branches. */
public final class Weights {
    private static final double NATS_IN_A_BIT = StrictMath.log(2);
    /** Most weights are small whole numbers, and looking one up is much faster than taking its logarithm. */
    private static final double[] TIMES_LOG =
            IntStream.range(0, 1 << 13).mapToDouble(Weights::computeTimesLog).toArray();

    private Weights() {}

    public static double sum(double[] weights) {
        double sum = 0;
        for (double weight : weights) {
            sum += weight;
        }
        return sum;
    }

    /** The first wins a tie. */
    public static int heaviest(double[] weights) {
        int best = 0;
        for (int i = 1; i < weights.length; i++) {
            best = weights[i] > weights[best] ? i : best;
        }
        return best;
    }

    /** Returns the entropy times the total weight: the bits it takes to say where each row belongs. */
    static double bits(double[] weights) {
        return inBits(nats(weights));
    }

    /** As {@link #bits}, by natural logarithms. */
    static double nats(double[] weights) {
        double nats = timesLog(sum(weights));
        for (double weight : weights) {
            nats -= timesLog(weight);
        }
        return nats;
    }

    static double inBits(double nats) {
        return nats / NATS_IN_A_BIT;
    }

    /** Returns w ln w, which is 0 at 0. */
    static double timesLog(double weight) {
        int whole = (int) weight;
        return whole == weight && whole >= 0 && whole < TIMES_LOG.length ? TIMES_LOG[whole] : computeTimesLog(weight);
    }

    /** The strict logarithm is the same on every machine, so that near ties fall the same way. */
    private static double computeTimesLog(double weight) {
        return weight > 0 ? weight * StrictMath.log(weight) : 0;
    }
}
