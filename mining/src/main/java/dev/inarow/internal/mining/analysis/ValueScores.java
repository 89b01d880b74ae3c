package dev.inarow.internal.mining.analysis;

import java.util.ArrayList;
import java.util.List;

/**
 * One value of one column, seen from one class. Rows count by their weights.
 *
 * @param commonest whether no other value of the column has more rows in the class
 * @param rows those that have both the value and the class
 */
public record ValueScores(
        String column,
        String value,
        boolean commonest,
        double rows,
        double classRows,
        double valueRows,
        double allRows) {
    /** A score this far under the threshold is a near miss. */
    private static final double NEAR_MISS = 0.05;

    private static final double ROUNDING = 1e-12;

    /** P(value | class). */
    public double predictability() {
        return rows / classRows;
    }

    /** P(class | value). */
    public double predictiveness() {
        return rows / valueRows;
    }

    /** P(value). */
    public double domainPredictability() {
        return valueRows / allRows;
    }

    /** Says whether the value is necessary or sufficient: plainly at 1, "highly" from the threshold, or "nearly". */
    public List<String> verdicts(double threshold) {
        List<String> verdicts = new ArrayList<>();
        grade(predictability(), threshold, "necessary", verdicts);
        grade(predictiveness(), threshold, "sufficient", verdicts);
        return verdicts;
    }

    private static void grade(double score, double threshold, String quality, List<String> verdicts) {
        if (score == 1) {
            verdicts.add(quality);
        } else if (score >= threshold) {
            verdicts.add("highly " + quality);
        } else if (score >= threshold - NEAR_MISS - ROUNDING) {
            verdicts.add("near miss: " + quality);
        }
    }

    public String condition() {
        return column + " = " + value;
    }
}
