package dev.inarow.internal.learning.algorithm;

import dev.inarow.internal.learning.model.TupleEvaluator;
import dev.inarow.internal.learning.model.TupleNet;

/**
 * Changes the values of an n-tuple network, with a step size for each weight by temporal coherence (Beal and Smith,
 * 1999). A weight whose errors keep one sign is still far off, and takes full steps. One whose errors cancel out
 * is only being shaken, and takes small ones.
 */
final class TemporalCoherence {
    // An entry's notes: the sum of its errors, and of their sizes.
    private static final int NET_ERROR = 0;
    private static final int TOTAL_ERROR = 1;

    private static final float LEAST_STEP = 0.07f;

    /** Old errors fade, so that a weight can speed up again when play changes. */
    private static final float MEMORY = 0.9999f;

    private final TupleEvaluator judge;
    private final float[] numbers;
    private final int toNotes;
    private final int[] entries;

    TemporalCoherence(TupleNet net, TupleEvaluator judge) {
        this.judge = judge;
        numbers = net.numbers;
        toNotes = net.toNotes;
        entries = new int[net.tuples()];
    }

    /** Moves the value for X of the judge's position towards a target, and returns what it was. */
    float nudge(float target, float alpha) {
        float value = judge.valueForX();
        // The floor under the slope lets a value that is sure and wrong come back.
        float error = (target - value) * Math.max(0.1f, 1 - value * value);
        if (Math.abs(error) < 1e-6f) {
            return value;
        }
        float step = alpha * error / entries.length;
        // Hundreds of blank tuples may share one entry, and would move it hundreds of times too far.
        int count = judge.listEntriesNotBlank(entries);
        for (int i = 0; i < count; i++) {
            numbers[entries[i]] += step * shareOfStep(entries[i] + toNotes, error);
        }
        return value;
    }

    private float shareOfStep(int notes, float error) {
        float net = MEMORY * numbers[notes + NET_ERROR] + error;
        float total = MEMORY * numbers[notes + TOTAL_ERROR] + Math.abs(error);
        numbers[notes + NET_ERROR] = net;
        numbers[notes + TOTAL_ERROR] = total;
        float coherence = net / total;
        // It passes 1 only where two threads have met on the entry.
        return coherence * coherence < 1 ? LEAST_STEP + (1 - LEAST_STEP) * (coherence * coherence) : 1;
    }
}
