package dev.inarow.internal.mining.learner;

import dev.inarow.internal.mining.table.Column;
import dev.inarow.internal.mining.table.StepCounter;
import java.util.List;

/**
 * What knowing a column tells of the class. For numbers, that is what their best threshold tells.
 *
 * @param bits the information gain, for each row
 * @param ratio that, over the entropy of the split itself
 */
public record Gain(Column column, double bits, double ratio) {
    /** Measures each input over all rows. */
    public static List<Gain> ofInputs(Examples examples, StepCounter steps) {
        GainScorer scorer = new GainScorer(examples, steps);
        Sample all = Sample.of(examples, examples.allRows());
        return examples.inputs().stream()
                .map(column -> scorer.describe(column, all))
                .toList();
    }
}
