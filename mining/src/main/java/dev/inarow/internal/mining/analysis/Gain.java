package dev.inarow.internal.mining.analysis;

import dev.inarow.internal.mining.table.Column;

/**
 * What knowing a column tells of the class.
 *
 * @param bits the information gain, for each row
 * @param ratio that, over the entropy of the column itself
 * @param branches how many values have at least two rows
 */
public record Gain(Column column, double bits, double ratio, int branches) {
    private static final int FEWEST_ROWS = 2;

    static Gain of(Column column, Sample sample) {
        double[][] tally = sample.tally(column);
        double[] byClass = new double[sample.byClass().length];
        double[] byValue = new double[tally.length + 1];
        double bitsAfter = 0;
        int branches = 0;
        for (int value = 0; value < tally.length; value++) {
            for (int label = 0; label < byClass.length; label++) {
                byClass[label] += tally[value][label];
            }
            byValue[value] = ClassWeights.sum(tally[value]);
            bitsAfter += ClassWeights.bits(tally[value]);
            branches += byValue[value] >= FEWEST_ROWS ? 1 : 0;
        }
        // Rows with no value gain nothing, and count as one more way in which the column splits.
        byValue[tally.length] = sample.weight() - ClassWeights.sum(byClass);
        double saved = Math.max(0, ClassWeights.bits(byClass) - bitsAfter);
        double spent = ClassWeights.bits(byValue);
        return new Gain(column, saved / sample.weight(), spent > 0 ? saved / spent : 0, branches);
    }
}
