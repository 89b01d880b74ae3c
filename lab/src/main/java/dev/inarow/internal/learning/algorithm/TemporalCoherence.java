package dev.inarow.internal.learning.algorithm;

import dev.inarow.internal.learning.model.TupleEvaluator;
import dev.inarow.internal.learning.model.TupleNet;

/**
 * Changes the values of an n-tuple network, with a step size for each weight by temporal coherence (Beal and Smith,
 * 1999). A weight whose errors keep one sign is still far off, and takes full steps. One whose errors cancel out
 * sees only noise, and takes small ones.
 */
final class TemporalCoherence {
    // An entry's optimiser state: the sum of its errors, and the sum of their absolute values.
    private static final int NET_ERROR = 0;
    private static final int TOTAL_ERROR = 1;

    private static final float MIN_STEP = 0.07f;

    /** Old errors fade, so that a weight can speed up again when play changes. */
    private static final float ERROR_DECAY = 0.9999f;

    private final TupleEvaluator evaluator;
    private final float[] weights;
    private final int optimiserOffset;
    private final int[] entries;

    TemporalCoherence(TupleNet net, TupleEvaluator evaluator) {
        this.evaluator = evaluator;
        weights = net.weights;
        optimiserOffset = net.optimiserOffset;
        entries = new int[net.tuples()];
    }

    /** Moves the value for X of the evaluator's position towards a target, and returns what it was. */
    float moveTowards(float target, float alpha) {
        float value = evaluator.valueForX();
        // The derivative of tanh has a floor, so that a value that is saturated and wrong can recover.
        float error = (target - value) * Math.max(0.1f, 1 - value * value);
        if (Math.abs(error) < 1e-6f) {
            return value;
        }
        float step = alpha * error / entries.length;
        // Hundreds of blank tuples may share one entry, and would move it hundreds of times too far.
        int count = evaluator.listEntriesNotBlank(entries);
        for (int i = 0; i < count; i++) {
            weights[entries[i]] += step * shareOfStep(entries[i] + optimiserOffset, error);
        }
        return value;
    }

    private float shareOfStep(int state, float error) {
        float net = ERROR_DECAY * weights[state + NET_ERROR] + error;
        float total = ERROR_DECAY * weights[state + TOTAL_ERROR] + Math.abs(error);
        weights[state + NET_ERROR] = net;
        weights[state + TOTAL_ERROR] = total;
        float coherence = net / total;
        // Coherence exceeds 1 only after a race between two threads on this entry.
        return coherence * coherence < 1 ? MIN_STEP + (1 - MIN_STEP) * (coherence * coherence) : 1;
    }
}
