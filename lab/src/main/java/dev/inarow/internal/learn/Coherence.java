package dev.inarow.internal.learn;

import dev.inarow.internal.model.TupleJudge;
import dev.inarow.internal.model.TupleNet;

/**
 * Changes the values of an n-tuple network, with a step size for each weight by temporal coherence (Beal and Smith,
 * 1999). A weight whose errors keep one sign is still far off, and takes full steps. One whose errors cancel out
 * is only being shaken, and takes small ones.
 */
final class Coherence {
    // An entry's notes: the sum of its errors, and of their sizes.
    private static final int NET_ERROR = 0;
    private static final int TOTAL_ERROR = 1;

    private static final float LEAST_STEP = 0.07f;

    /** Old errors fade, so that a weight can speed up again when play changes. */
    private static final float MEMORY = 0.9999f;

    private final TupleNet net;
    private final TupleJudge judge;

    Coherence(TupleNet net, TupleJudge judge) {
        this.net = net;
        this.judge = judge;
    }

    /** Moves the value for X of the judge's position towards a target, and returns what it was. */
    float nudge(float target, float alpha) {
        float value = judge.valueForX();
        // The floor under the slope lets a value that is sure and wrong come back.
        float error = (target - value) * Math.max(0.1f, 1 - value * value);
        if (Math.abs(error) < 1e-6f) {
            return value;
        }
        float step = alpha * error / net.tuples();
        float[] notes = net.notes;
        for (int tuple = 0; tuple < net.tuples(); tuple++) {
            // Hundreds of blank tuples may share one entry, and would move it hundreds of times too far.
            if (!judge.isBlank(tuple)) {
                int entry = judge.entry(tuple);
                int at = entry * TupleNet.NOTES;
                notes[at + NET_ERROR] = MEMORY * notes[at + NET_ERROR] + error;
                notes[at + TOTAL_ERROR] = MEMORY * notes[at + TOTAL_ERROR] + Math.abs(error);
                float coherence = notes[at + NET_ERROR] / notes[at + TOTAL_ERROR];
                net.values[entry] += step * (LEAST_STEP + (1 - LEAST_STEP) * Math.min(1, coherence * coherence));
            }
        }
        return value;
    }
}
