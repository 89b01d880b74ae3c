package dev.inarow.internal.mining.analysis;

/** Arithmetic on the weights of classes or of branches. */
final class ClassWeights {
    private static final double NATS_IN_A_BIT = Math.log(2);

    private ClassWeights() {}

    static double sum(double[] weights) {
        double sum = 0;
        for (double weight : weights) {
            sum += weight;
        }
        return sum;
    }

    /** The first wins a tie. */
    static int heaviest(double[] weights) {
        int best = 0;
        for (int i = 1; i < weights.length; i++) {
            best = weights[i] > weights[best] ? i : best;
        }
        return best;
    }

    /** Returns the entropy times the total weight: the bits it takes to say where each row belongs. */
    static double bits(double[] weights) {
        double nats = timesLog(sum(weights));
        for (double weight : weights) {
            nats -= timesLog(weight);
        }
        return nats / NATS_IN_A_BIT;
    }

    /** The strict logarithm is the same on every machine, so that near ties fall the same way. */
    private static double timesLog(double weight) {
        return weight > 0 ? weight * StrictMath.log(weight) : 0;
    }
}
